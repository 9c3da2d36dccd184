package table

// MaxNumber bounds every number on a card or a seat, either side of 0, so that sums of them cannot overflow.
const MaxNumber = 1_000_000

// Clamp brings a number within that bound.
func Clamp[N int | int32 | int64](n N) int32 { return int32(min(max(n, -MaxNumber), MaxNumber)) }
