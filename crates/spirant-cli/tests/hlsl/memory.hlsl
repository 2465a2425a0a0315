// Each kind of memory. The buffers with no register take the bindings 2, 3 and 4.
struct Light { float4 color; uint power; };
cbuffer Scene : register(b0) { float3 sun; uint bias; uint steps[3]; Light lights[2]; bool twice; };
cbuffer Placed : register(b0, space1) { uint late : packoffset(c1.y); uint early : packoffset(c0.x); };
struct Push { uint first; uint second; };
[[vk::push_constant]] Push push;
[[vk::constant_id(7)]] const uint factor = 5;
[[vk::ext_builtin_input(24)]] static const uint3 groups;

StructuredBuffer<uint2> Pairs[2] : register(t1);
RWStructuredBuffer<uint> Out;
AppendStructuredBuffer<uint> Picked;
RWStructuredBuffer<uint> Unused;

groupshared uint tile[4];
static uint total = 7;

__attribute__((noinline)) void add(uint amount) { total += amount; }
__attribute__((noinline)) void put(RWStructuredBuffer<uint> to, uint at, uint value) { to[at] = value; }

[numthreads(2, 2, 1)]
void main(uint3 id : SV_DispatchThreadID, uint3 group : SV_GroupID, uint3 local : SV_GroupThreadID,
          uint index : SV_GroupIndex) {
  uint n = group.x * 4 + index, count, stride;
  tile[index] = Pairs[HLSL(resource_nonuniformindex)(local.x)][id.y].y + n;
  HLSL(group_memory_barrier_with_group_sync)();
  for (uint i = 0; i <= index; i++) add(tile[3 - i]);
  Pairs[1].GetDimensions(count, stride);
  put(Out, n * 4, total);
  Out[n * 4 + 1] = (uint)sun.z + bias + steps[n % 3] + lights[n % 2].power * (twice ? 2 : 1);
  Out[n * 4 + 2] = late * 10 + early + push.second * factor;
  Out[n * 4 + 3] = count * 100 + groups.x;
  if (n == 5) Picked.Append(n);
}
