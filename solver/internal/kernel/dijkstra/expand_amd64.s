//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// This follows expandPortably step by step, and uses only instructions that every amd64 processor has.

#define DIAL    R13
#define CELLS   DI
#define OFFERS  R8
#define BUCKETS R9
#define BITS    R10 // ring.occupied
#define SPENT   R11
#define LAST    R12 // the last slot, which is also the mask of a slot
#define COUNT   DX  // of offers

#define RING(member) (Dial_ring+member)(DIAL)

// A bucket is a slice: its address, its length and its capacity, in three words.
#define BUCKET(slot, word) (8*word)(BUCKETS)(slot*8)

// TAKE is take in gatherStraight. R14 is the offer being expanded, and BX its place in the table of onward steps.
#define TAKE(step) \
	MOVL    (Dial_field+field_onward+4*step)(DIAL)(BX*1), AX \
	ADDL    R14, AX                  \
	MOVL    AX, (OFFERS)(COUNT*4)    \
	SHRL    $const_directionBits, AX \
	MOVWLZX (CELLS)(AX*2), R15       \
	CMPL    R15, $const_wallCost     \
	ADCQ    $0, COUNT                \
	ORL     $const_seen, R15         \
	MOVW    R15, (CELLS)(AX*2)

// func expandStraight(d *Dial, goal *uint16, quota int) (queued, gathered int)
TEXT ·expandStraight(SB), NOSPLIT, $0-40
	MOVQ d+0(FP), DIAL
	MOVQ (Dial_field+field_cells)(DIAL), CELLS
	MOVQ Dial_offers(DIAL), OFFERS
	MOVQ RING(ring_buckets), BUCKETS
	MOVQ RING(ring_buckets+8), LAST
	DECQ LAST
	MOVQ RING(ring_occupied), BITS
	MOVQ RING(ring_spent), SPENT

findCheapest:
	MOVL SPENT, CX
	ANDL LAST, CX
	CMPL LAST, $const_fewSlots
	JB   takeBucket
	MOVL CX, BX
	SHRL $6, BX
	MOVQ (BITS)(BX*8), R14
	MOVQ R14, AX
	SHRQ CX, AX
	BSFQ AX, AX
	JZ   nextWord
	ADDQ AX, SPENT
	ADDL AX, CX
	BTRQ CX, R14
	MOVQ R14, (BITS)(BX*8)

takeBucket:
	LEAQ  (CX)(CX*2), BX
	MOVQ  BUCKET(BX, 0), SI
	MOVQ  BUCKET(BX, 1), CX
	TESTQ CX, CX
	JZ    nextSlot
	MOVQ  $0, BUCKET(BX, 1)
	SUBQ  CX, RING(ring_waiting)
	SUBQ  CX, quota+16(FP)
	LEAQ  (SI)(CX*4), CX
	XORL  COUNT, COUNT

gather:
	MOVL (SI), R14
	MOVL R14, BX
	ANDL $(const_bandRows<<const_directionBits-1), BX
	SHLL $4, BX
	TAKE(0)
	TAKE(1)
	TAKE(2)
	ADDQ $4, SI
	CMPQ SI, CX
	JB   gather

	XORL  SI, SI
	TESTQ COUNT, COUNT
	JZ    checkEnd

enqueue:
	MOVL    (OFFERS)(SI*4), R14
	MOVL    R14, AX
	SHRL    $const_directionBits, AX
	MOVWLZX (CELLS)(AX*2), CX
	ADDL    SPENT, CX
	ANDL    LAST, CX                 // This drops the seen bit too.
	LEAQ    (CX)(CX*2), BX
	MOVQ    BUCKET(BX, 1), R15
	CMPQ    R15, BUCKET(BX, 2)
	JEQ     bucketIsFull
	INCQ    R15
	MOVQ    R15, BUCKET(BX, 1)
	MOVQ    BUCKET(BX, 0), BX
	MOVL    R14, -4(BX)(R15*4)
	ANDL    $const_directionMask, R14
	ORL     $const_seen, R14
	MOVW    R14, (CELLS)(AX*2)
	CMPL    LAST, $const_fewSlots
	JB      nextOffer
	MOVL    CX, BX
	SHRL    $6, BX
	MOVQ    (BITS)(BX*8), AX
	BTSQ    CX, AX
	MOVQ    AX, (BITS)(BX*8)

nextOffer:
	INCQ SI
	CMPQ SI, COUNT
	JB   enqueue

checkEnd:
	ADDQ  SI, RING(ring_waiting)
	JZ    done
	MOVQ  goal+8(FP), AX
	MOVWLZX (AX), AX
	TESTL $const_seen, AX
	JNZ   done
	CMPQ  quota+16(FP), $0
	JGT   findCheapest
	JMP   done

nextWord:
	MOVL LAST, AX
	ANDL $63, AX
	ORQ  AX, SPENT

nextSlot:
	INCQ SPENT
	JMP  findCheapest

bucketIsFull:
	ADDQ SI, RING(ring_waiting)

done:
	MOVQ SPENT, RING(ring_spent)
	MOVQ SI, queued+24(FP)
	MOVQ COUNT, gathered+32(FP)
	RET
