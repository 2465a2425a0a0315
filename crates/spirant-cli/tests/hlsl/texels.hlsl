// Typed buffers, which are all that clang 22 has of textures.
Buffer<int> Offsets : register(t0);
RWBuffer<float4> Colors : register(u1);
RWBuffer<uint> Counts : register(u2);

[numthreads(2, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint count;
  Colors.GetDimensions(count);
  Counts[id.x] = count + Offsets[id.x];
  Colors[id.x] = Colors.Load(id.x) * 2;
  Colors[id.x][id.x + 1] = 9;
}
