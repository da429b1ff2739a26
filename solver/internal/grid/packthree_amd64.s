//go:build !purego

#include "textflag.h"

// It compares 32 cells at a time with the three bytes, which gives the next half word of each layer.
//
//	SI      the next cells              Y0, Y1, Y2  the bytes of neither layer, the first and the second, 32 times each
//	DI, R8  the layers' next halves     Y3          all ones in each of the 32 places where every cell so far was one of the three
//	DX      the cells left              CX          how many of the 32 cells were read before
//
// func packThreeAVX2(first, second *uint64, cells *byte, count int, inNeither, inFirst, inSecond byte) bool
TEXT ·packThreeAVX2(SB), NOSPLIT, $0-41
	MOVQ         first+0(FP), DI
	MOVQ         second+8(FP), R8
	MOVQ         cells+16(FP), SI
	MOVQ         count+24(FP), DX
	MOVBLZX      inNeither+32(FP), AX
	VMOVD        AX, X0
	VPBROADCASTB X0, Y0
	MOVBLZX      inFirst+33(FP), AX
	VMOVD        AX, X1
	VPBROADCASTB X1, Y1
	MOVBLZX      inSecond+34(FP), AX
	VMOVD        AX, X2
	VPBROADCASTB X2, Y2
	VPCMPEQB     Y3, Y3, Y3
	XORQ         CX, CX

next:
	VPCMPEQB  (SI), Y0, Y4
	VPCMPEQB  (SI), Y1, Y5
	VPCMPEQB  (SI), Y2, Y6
	VPOR      Y4, Y5, Y4
	VPOR      Y4, Y6, Y4
	VPAND     Y4, Y3, Y3
	VPMOVMSKB Y5, AX
	VPMOVMSKB Y6, BX
	SHRL      CX, AX
	SHRL      CX, BX
	MOVL      AX, (DI)
	MOVL      BX, (R8)
	ADDQ      $32, SI
	ADDQ      $4, DI
	ADDQ      $4, R8
	SUBQ      $32, DX
	JLE       done
	CMPQ      DX, $32
	JGE       next

	// The last few cells are read as the end of an overlapping 32.
	MOVQ $32, CX
	SUBQ DX, CX
	SUBQ CX, SI
	JMP  next

done:
	// The result is true if all 32 places of Y3 are still ones.
	VPMOVMSKB Y3, AX
	VZEROUPPER
	CMPL      AX, $-1
	SETEQ     ret+40(FP)
	RET
