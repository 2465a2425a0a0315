#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// Each samples at its own point, and adds the last side to alpha.
#define SAMPLE(name, lanes, side) \
  kernel void name(read_only name##_t image, sampler_t sampler, global const float4 *points, global float4 *out) { \
    int i = get_global_id(0); \
    out[i] = read_imagef(image, sampler, points[i].lanes) + (float4)(0, 0, 0, side(image)); \
  }
SAMPLE(image1d, x, get_image_width)
SAMPLE(image1d_array, xy, get_image_array_size)
SAMPLE(image2d, xy, get_image_height)
SAMPLE(image2d_array, xyzw, get_image_array_size)
SAMPLE(image3d, xyzw, get_image_depth)

constant sampler_t border = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;

__attribute__((noinline)) void move(read_only image2d_t from, write_only image2d_t to, int2 at) {
  switch (get_image_channel_data_type(from)) {
  case CLK_SIGNED_INT8: case CLK_SIGNED_INT16: case CLK_SIGNED_INT32:
    return write_imagei(to, at, read_imagei(from, border, at));
  case CLK_UNSIGNED_INT8: case CLK_UNSIGNED_INT16: case CLK_UNSIGNED_INT32:
    return write_imageui(to, at, read_imageui(from, at));
  default:
    return write_imagef(to, at, read_imagef(from, border, at));
  }
}

// From one format to another.
kernel void copy(read_only image2d_t from, write_only image2d_t to) {
  move(from, to, (int2)(get_global_id(0), get_global_id(1)));
}

// Doubles each pixel in place, and writes outside the image too.
kernel void update(read_write image3d_t image, global int4 *out) {
  int4 at = (int4)(get_global_id(0), get_global_id(1), get_global_id(2), 0), size = get_image_dim(image);
  write_imageh(image, at, all(at.xyz < size.xyz) ? read_imageh(image, at) * (half)2 : 9);
  if (all(at == 0)) *out = (int4)(size.xyz, get_image_channel_order(image));
}

// More sides than the push constants hold.
#define THREE(use, name) use(name##0) use(name##1) use(name##2)
#define NINE(use) THREE(use, a) THREE(use, b) THREE(use, c)
#define DECLARE(name) read_only image3d_t name,
#define STORE(name) *out++ = get_image_dim(name) + read_imagei(name, get_image_dim(name) - 1).x;
kernel void many(NINE(DECLARE) global int4 *out) { NINE(STORE) }
