// Each call of appendValue() appends four 32-bit words to Out, one for each thread of the group.
// Each thread must first set OutOffset to 4 times its index.
RWByteAddressBuffer Out;
static uint OutOffset;

template <typename T> void appendValue(T value) {
  Out.Store<T>(OutOffset, value);
  OutOffset += 16;
}
