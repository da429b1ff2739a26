//go:build !purego

#include "textflag.h"

// It is growWords, four words at a time.
//
//	DI, SI, DX  next, reached and fresh       AX  the word in hand, of CX
//	R8, R9      reached, a row up and down    Y7  four counts, each of which falls by 1 for a word that stays the same
//
// func growAVX2(next, reached, fresh *uint64, words, stride int) (changed int)
TEXT ·growAVX2(SB), NOSPLIT, $0-48
	MOVQ  next+0(FP), DI
	MOVQ  reached+8(FP), SI
	MOVQ  fresh+16(FP), DX
	MOVQ  words+24(FP), CX
	MOVQ  stride+32(FP), BX
	LEAQ  (SI)(BX*8), R9
	NEGQ  BX
	LEAQ  (SI)(BX*8), R8
	XORQ  AX, AX
	VPXOR Y7, Y7, Y7

four:
	VMOVDQU  (SI)(AX*8), Y0
	VMOVDQU  -8(SI)(AX*8), Y1
	VMOVDQU  8(SI)(AX*8), Y2
	VPSRLQ   $63, Y1, Y1         // from the word on the left
	VPSLLQ   $63, Y2, Y2         // from the word on the right
	VPADDQ   Y0, Y0, Y3          // a step right
	VPSRLQ   $1, Y0, Y4          // a step left
	VPOR     Y3, Y1, Y1
	VPOR     Y4, Y2, Y2
	VPOR     (R8)(AX*8), Y1, Y1
	VPOR     (R9)(AX*8), Y2, Y2
	VPOR     Y2, Y1, Y1
	VPAND    (DX)(AX*8), Y1, Y1
	VPOR     Y0, Y1, Y1
	VMOVDQU  Y1, (DI)(AX*8)
	VPCMPEQQ Y0, Y1, Y1
	VPADDQ   Y1, Y7, Y7
	ADDQ     $4, AX
	CMPQ     AX, CX
	JLT      four

	// The words that changed are all the words, plus the four counts.
	VEXTRACTI128 $1, Y7, X0
	VPADDQ       X0, X7, X7
	VPSRLDQ      $8, X7, X0
	VPADDQ       X0, X7, X7
	VMOVQ        X7, AX
	VZEROUPPER
	ADDQ         CX, AX
	MOVQ         AX, changed+40(FP)
	RET
