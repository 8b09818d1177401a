// Types that have the same representation still select different overloads, also after arithmetic.
// RUN: %check-values --from 6.6 -enable-16bit-types -HV 202x
StructuredBuffer<int> In; // DATA: In = 3
RWStructuredBuffer<int> Out;
groupshared int Total;

int get_overload_id(half value) { return 1; }
int get_overload_id(min16float value) { return 2; }
int get_overload_id(uint value) { return 3; }
int get_overload_id(int8_t4_packed value) { return 4; }
int get_overload_id(uint8_t4_packed value) { return 5; }
template <typename T> T add(T left, T right) { return left + right; }
int read_total(groupshared int alias) { alias = 6; return Total; }

[numthreads(1, 1, 1)]
void main() {
  min16float narrow = In[0];
  half exact = In[0];
  Out[0] = get_overload_id(narrow * narrow) * 100 + get_overload_id(-narrow) * 10 + get_overload_id(exact + exact); // EXPECT: Out = 221
  Out[1] = add(narrow, max(narrow, narrow)); // EXPECT: Out = 6
  uint8_t4_packed bytes = pack_u8(uint4(1, 2, In[0], 4));
  Out[2] = get_overload_id(bytes) * 100 + get_overload_id(pack_s8(int4(1, 2, 3, 4))) * 10 + get_overload_id((uint)bytes); // EXPECT: Out = 543
  Out[3] = unpack_u8u32(bytes).z + (bytes >> 24); // EXPECT: Out = 7
  // A groupshared parameter is a reference.
  Total = 0;
  Out[4] = read_total(Total); // EXPECT: Out = 6
}
