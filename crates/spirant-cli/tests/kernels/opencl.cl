// Kernels for `cli/opencl.rs`, with each kind of parameter that OpenCL C has.

typedef struct {
  char tag;
  int count;
  short2 pair;
} Item;

kernel void values(char c, long l, float3 v, Item item, constant int *table, global long *out) {
  out[0] = l + c;
  out[1] = v.x * v.y + v.z;
  out[2] = item.tag * item.count + item.pair.y;
  out[3] = table[item.pair.x];
}

kernel void reverse(global int *x, local int *tile) {
  tile[get_local_id(0)] = x[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  x[get_global_id(0)] = tile[get_local_size(0) - 1 - get_local_id(0)];
}

kernel void shape(global uint4 *out) {
  uint4 own = (uint4)(get_work_dim(), get_group_id(0), get_local_size(0), get_num_groups(0));
  out[get_global_id(1) * get_global_size(0) + get_global_id(0)] = own;
}

kernel void say(int n) {
  printf("%d is %s\n", n, "odd");
}

kernel void shift(read_only image2d_t from, sampler_t how, write_only image2d_t to) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  write_imagef(to, at, read_imagef(from, how, (float2)(at.x + 1.0f, at.y + 0.5f)));
}
