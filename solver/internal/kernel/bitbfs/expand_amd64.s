//go:build !purego

#include "textflag.h"

// This is expandPortably, in expand.go. An entry is 16 bytes: its cells, then its word and its plane in 4 bytes each.
//
//	SI   the entry at the head     R13  unseen, less one row     BX   planes
//	DI   the entry at the tail     AX   unseen                   R9   stride
//	R8   the entry at the limit    R14  unseen, plus one row     R10  wordEnds
//	R12  the place to push

// PUSH writes an entry at the tail, and moves the tail on only if it has cells. It overwrites R11.
#define PUSH(cells) \
	MOVQ    cells, (DI)  \
	MOVQ    R12, 8(DI)   \
	LEAQ    16(DI), R11  \
	TESTQ   cells, cells \
	CMOVQNE R11, DI

// func expandAMD64(unseen *uint64, planes *[3]uint64, entries *entry, stride, head, tail, limit int, diagonals uint64) (newHead, newTail int)
TEXT ·expandAMD64(SB), NOSPLIT, $0-80
	MOVQ unseen+0(FP), AX
	MOVQ planes+8(FP), BX
	MOVQ entries+16(FP), CX
	MOVQ stride+24(FP), R9
	MOVQ head+32(FP), SI
	MOVQ tail+40(FP), DI
	MOVQ limit+48(FP), R8

	// Turn the head, the tail and the limit into pointers.
	SHLQ $4, SI
	SHLQ $4, DI
	SHLQ $4, R8
	ADDQ CX, SI
	ADDQ CX, DI
	ADDQ CX, R8

	MOVQ $0x8000000000000001, R10
	LEAQ (AX)(R9*8), R14
	MOVQ AX, R13
	SUBQ R14, R13
	ADDQ AX, R13

next:
	// Take the entry at the head, unless the batch is over or it has a cell on an end of its word.
	CMPQ  SI, DI
	JAE   done
	CMPQ  SI, R8
	JAE   done
	MOVQ  (SI), DX   // cells
	TESTQ R10, DX
	JNZ   done
	MOVL  8(SI), R11 // word
	MOVL  12(SI), CX // plane
	ADDQ  $16, SI

	// planes[word][plane] |= cells
	LEAQ (R11)(R11*2), R12
	ADDQ CX, R12
	ORQ  DX, (BX)(R12*8)

	// R12 = placeOf(word, planeAfter(plane))
	ADDL CX, CX
	MOVL $0b001001, R12
	SHRL CX, R12
	ANDL $3, R12
	SHLQ $32, R12
	ORQ  R11, R12

	// R15 = sideways, and DX = vertical
	LEAQ (DX)(DX*1), R15
	MOVQ DX, CX
	SHRQ $1, CX
	ORQ  CX, R15
	MOVQ diagonals+56(FP), CX
	ANDQ R15, CX
	ORQ  CX, DX

	// Take what is unseen above (CX), beside (R15) and below (DX).
	MOVQ (R13)(R11*8), CX
	ANDQ DX, CX
	ANDQ (AX)(R11*8), R15
	ANDQ (R14)(R11*8), DX
	XORQ CX, (R13)(R11*8)
	XORQ R15, (AX)(R11*8)
	XORQ DX, (R14)(R11*8)

	// Push those three, moving the place down a row each time.
	SUBQ R9, R12
	PUSH(CX)
	ADDQ R9, R12
	PUSH(R15)
	ADDQ R9, R12
	PUSH(DX)
	JMP  next

done:
	// Turn the head and the tail back into indices.
	SUBQ entries+16(FP), SI
	SUBQ entries+16(FP), DI
	SHRQ $4, SI
	SHRQ $4, DI
	MOVQ SI, newHead+64(FP)
	MOVQ DI, newTail+72(FP)
	RET
