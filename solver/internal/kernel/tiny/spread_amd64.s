//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The whole grid is one register, with a row in each of its 16 lanes.
//
//	DI  the level's first row    Y0  the level         Y2  the target
//	AX  its distance             Y1  the free cells    Y3  all ones if there are diagonal steps
//
// func spreadAVX2(into *levels, free, target *level, hasDiagonals bool) (distance int)
TEXT ·spreadAVX2(SB), NOSPLIT, $0-40
	MOVQ         into+0(FP), DI
	ADDQ         $const_rowBytes, DI
	VMOVDQU      (DI), Y0
	MOVQ         free+8(FP), AX
	VMOVDQU      const_rowBytes(AX), Y1
	MOVQ         target+16(FP), AX
	VMOVDQU      const_rowBytes(AX), Y2
	MOVBLZX      hasDiagonals+24(FP), AX
	NEGL         AX
	VMOVD        AX, X3
	VPBROADCASTD X3, Y3
	XORL         AX, AX

next:
	VMOVDQU Y0, (DI)
	VPTEST  Y0, Y2
	JNZ     done

	// Y4 is the cells to the left and to the right, and Y5 those that steps up and down begin from.
	VPSLLW $1, Y0, Y4
	VPSRLW $1, Y0, Y5
	VPOR   Y4, Y5, Y4
	VPAND  Y4, Y3, Y5
	VPOR   Y0, Y5, Y5
	VPOR   Y0, Y4, Y4

	// A shift by a row stays within each half, so the row that crosses comes from a copy with the halves moved.
	VPERM2I128 $0x08, Y5, Y5, Y6
	VPALIGNR   $14, Y6, Y5, Y6
	VPERM2I128 $0x81, Y5, Y5, Y7
	VPALIGNR   $2, Y5, Y7, Y7
	VPOR       Y6, Y4, Y4
	VPOR       Y7, Y4, Y4

	VMOVDQA Y0, Y5
	VPAND   Y1, Y4, Y0
	ADDQ    $const_levelBytes, DI
	INCQ    AX
	VPTEST  Y0, Y5 // the carry is clear if a cell is new
	JCC     next
	MOVQ    $const_unreached, AX

done:
	VZEROUPPER
	MOVQ AX, distance+32(FP)
	RET
