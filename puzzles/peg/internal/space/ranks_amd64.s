#include "go_asm.h"
#include "textflag.h"

// BYTE_OF takes the next byte of the position in AX into REG, and adds what the table
// at SI has for it to the images in Y0 and the class in BX.
#define BYTE_OF(PLACE, REG) \
	MOVBQZX AL, REG \
	SHRQ    $8, AX \
	XORB    (rankTable_classes+PLACE*256)(SI)(REG*1), BX \
	MOVQ    REG, CX \
	SHLQ    $5, CX \
	VPXOR   (rankTable_images+PLACE*256*32)(SI)(CX*1), Y0, Y0

// CHILD takes the lowest jump out of the mask in AX, and puts the child's images in VECTOR.
#define CHILD(VECTOR) \
	TZCNTQ AX, CX \
	BLSRQ  AX, AX \
	SHLQ   $5, CX \
	VPXOR  rankGroup_flips(DX)(CX*1), Y0, VECTOR \
	VPOR   Y1, VECTOR, VECTOR

// FOUR_CHILDREN writes the least images of the next four children from OFFSET(DI) on.
// It transposes their vectors as it takes the minima.
#define FOUR_CHILDREN(OFFSET) \
	CHILD(Y2) \
	CHILD(Y3) \
	CHILD(Y4) \
	CHILD(Y5) \
	VPUNPCKLDQ   Y3, Y2, Y6 \
	VPUNPCKHDQ   Y3, Y2, Y2 \
	VPMINUD      Y6, Y2, Y2 \
	VPUNPCKLDQ   Y5, Y4, Y6 \
	VPUNPCKHDQ   Y5, Y4, Y4 \
	VPMINUD      Y6, Y4, Y4 \
	VPUNPCKLQDQ  Y4, Y2, Y6 \
	VPUNPCKHQDQ  Y4, Y2, Y2 \
	VPMINUD      Y6, Y2, Y2 \
	VEXTRACTI128 $1, Y2, X6 \
	VPMINUD      X6, X2, X2 \
	VPMOVZXDQ    X2, Y2 \
	VMOVDQU      Y2, OFFSET(DI)

// func rankChildren(t *rankTable, skipped *[positionClasses]lanes, groups []rankGroup, states []uint64, out *uint64) int
//
// R8 to R12 hold the bytes of the parent, Y0 its images, and Y1 the lanes to pass over.
TEXT ·rankChildren(SB), NOSPLIT, $8-80
	MOVQ t+0(FP), SI
	MOVQ out+64(FP), DI
	MOVQ $0, done-8(SP)

parent:
	MOVQ  done-8(SP), CX
	MOVQ  states_base+40(FP), AX
	MOVQ  (AX)(CX*8), AX
	VPXOR Y0, Y0, Y0
	XORL  BX, BX
	BYTE_OF(0, R8)
	BYTE_OF(1, R9)
	BYTE_OF(2, R10)
	BYTE_OF(3, R11)
	BYTE_OF(4, R12)
	SHLQ    $5, BX
	ADDQ    skipped+8(FP), BX
	VMOVDQU (BX), Y1
	MOVQ    groups_base+16(FP), DX
	MOVQ    groups_len+24(FP), R13

group:
	MOVQ    (rankGroup_allowed+0*2048)(DX)(R8*8), AX
	ANDQ    (rankGroup_allowed+1*2048)(DX)(R9*8), AX
	ANDQ    (rankGroup_allowed+2*2048)(DX)(R10*8), AX
	ANDQ    (rankGroup_allowed+3*2048)(DX)(R11*8), AX
	ANDQ    (rankGroup_allowed+4*2048)(DX)(R12*8), AX
	POPCNTQ AX, BX
	LEAQ    (DI)(BX*8), BX

	// Eight children at a time, whether there are so many or not, leave few branches to mispredict.
children:
	FOUR_CHILDREN(0)
	FOUR_CHILDREN(32)
	ADDQ  $64, DI
	TESTQ AX, AX
	JNZ   children

	MOVQ BX, DI
	ADDQ $rankGroup__size, DX
	DECQ R13
	JNZ  group

	INCQ done-8(SP)
	MOVQ done-8(SP), CX
	CMPQ CX, states_len+48(FP)
	JLT  parent

	SUBQ out+64(FP), DI
	SHRQ $3, DI
	MOVQ DI, ret+72(FP)
	VZEROUPPER
	RET
