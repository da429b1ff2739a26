//go:build !purego

#include "textflag.h"

// It looks at each eight bytes of a string together with its last eight, so a string of up to 16 takes one turn.
//
//	SI  the closing quote before the string    R8   the joint's bytes    X0  '#', 16 times
//	DI  the string's own closing quote         R9   the joint's mask     X1  a backslash, 16 times
//	DX  the end of the text                    R10  the joint's length
//	AX  the count                              R11  the pitch
//
// func countEven(text []byte, length, jointLength int, jointBytes, jointMask uint32) int
TEXT ·countEven(SB), NOSPLIT, $0-56
	MOVQ       text_base+0(FP), SI
	MOVQ       text_len+8(FP), DX
	ADDQ       SI, DX
	MOVQ       length+24(FP), R11
	MOVQ       jointLength+32(FP), R10
	ADDQ       R10, R11
	MOVL       jointBytes+40(FP), R8
	MOVL       jointMask+44(FP), R9
	MOVQ       $0x2323232323232323, AX
	MOVQ       AX, X0
	PUNPCKLQDQ X0, X0
	MOVQ       $0x5c5c5c5c5c5c5c5c, AX
	MOVQ       AX, X1
	PUNPCKLQDQ X1, X1
	XORL       AX, AX

nextString:
	LEAQ (SI)(R11*1), DI
	CMPQ DI, DX
	JAE  done
	CMPB (DI), $0x22 // a quote
	JNE  done
	MOVL (SI), CX
	ANDL R9, CX
	CMPL CX, R8
	JNE  done
	ADDQ R10, SI
	LEAQ -8(DI), BX

nextEight:
	MOVQ     (SI), X2
	MOVHPS   (BX), X2
	MOVO     X0, X3
	PCMPGTB  X2, X3 // is it below '#'? As a signed byte, one beyond ASCII is too.
	PCMPEQB  X1, X2 // is it a backslash?
	POR      X3, X2
	PMOVMSKB X2, CX
	TESTL    CX, CX
	JNZ      done
	ADDQ     $8, SI
	CMPQ     SI, BX
	JB       nextEight

	INCQ AX
	MOVQ DI, SI
	JMP  nextString

done:
	MOVQ AX, ret+48(FP)
	RET
