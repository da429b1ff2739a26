package grid

import "encoding/binary"

// Three is the bytes of a grid that has three symbols, which must differ. Two of them each have a layer.
type Three struct{ Neither, First, Second byte }

// packThreePortably is PackThree by arithmetic, eight cells at a time.
func packThreePortably(first, second []uint64, cells []byte, symbols Three) bool {
	if len(cells) < 8 {
		return false
	}
	words := (len(cells) + 63) >> 6
	clear(first[:words])
	clear(second[:words])
	for at := 0; at < len(cells); at += 8 {
		// The last few are read as the end of an overlapping eight.
		overlap := max(at+8-len(cells), 0)
		eight := binary.LittleEndian.Uint64(cells[at-overlap:])
		isFirst, isSecond := placesOf(symbols.First, eight), placesOf(symbols.Second, eight)
		if isFirst|isSecond|placesOf(symbols.Neither, eight) != 0xff {
			return false
		}
		first[at>>6] |= isFirst >> overlap << (at & 63)
		second[at>>6] |= isSecond >> overlap << (at & 63)
	}
	return true
}

// placesOf returns a bit for each of eight bytes that is the symbol.
func placesOf(symbol byte, eight uint64) uint64 {
	const (
		eachByte        = 0x0101010101010101
		lowSevenBits    = 0x7f * eachByte
		gatherInTopByte = 0x0002040810204081 // multiplying by it moves the top bit of byte i to bit 56+i
	)
	differences := eight ^ uint64(symbol)*eachByte
	// The sum carries into the top bit of each byte that has any other bit.
	isSame := ^(differences&lowSevenBits + lowSevenBits | differences | lowSevenBits)
	return isSame * gatherInTopByte >> 56
}
