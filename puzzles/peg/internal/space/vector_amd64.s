#include "go_asm.h"
#include "textflag.h"

// Four plus, and four minus, the number of bits in each half of a byte. The
// absolute difference of one of each is the number of bits in the two halves.
DATA plus<>+0(SB)/8, $0x0706060506050504
DATA plus<>+8(SB)/8, $0x0807070607060605
GLOBL plus<>(SB), RODATA|NOPTR, $16

DATA minus<>+0(SB)/8, $0x0102020302030304
DATA minus<>+8(SB)/8, $0x0001010201020203
GLOBL minus<>(SB), RODATA|NOPTR, $16

DATA lowHalves<>+0(SB)/8, $0x0f0f0f0f0f0f0f0f
GLOBL lowHalves<>(SB), RODATA|NOPTR, $8

// These are the steps of a motion. A jump pays only for those that it needs.
#define SKIP

// FETCH_ALLOWED and FETCH_BOTH set Y6, and Y7 for the opposite jump, if they depend on the content.
#define FETCH_ALLOWED \
	MOVBLZX (R11)(DX*1), DX; \
	XORL    R10, DX; \
	VMOVDQU motion_allowed(R12)(DX*8), Y6
#define FETCH_BOTH \
	FETCH_ALLOWED; \
	VMOVDQU motion_allowed(R13)(DX*8), Y7

// JUMP and JUMP_BOTH move the bits of Y0 within their words.
#define JUMP \
	VPAND   Y6, Y0, Y0; \
	VPSLLVQ Y9, Y0, Y0; \
	VPSRLVQ Y10, Y0, Y0
#define JUMP_BOTH \
	VPAND   Y7, Y0, Y1; \
	VPSRLVQ Y14, Y1, Y1; \
	JUMP; \
	VPOR    Y1, Y0, Y0

// SWAP1 to SWAP3 move each word of Y0 to its place XOR that number.
#define SWAP1 VPSHUFD $0x4e, Y0, Y0
#define SWAP2 VPERM2I128 $1, Y0, Y0, Y0
#define SWAP3 VPERMQ $0x1b, Y0, Y0

// TURN_TO_HIGH goes on to the high half of the places, and tests whether that has any.
// CX has the places that are left of a half, R15 its first word, and R11 its contents.
#define TURN_TO_HIGH \
	MOVQ  R8, CX; \
	XORL  R8, R8; \
	MOVL  $(64*const_vectorWords), R15; \
	ADDQ  $64, R11; \
	TESTQ CX, CX

#define LOOP(label, fetch, jump, swap) \
	PCALIGN $32; \
label: \
	TZCNTQ  CX, DX; \
	LEAL    (R15)(DX*const_vectorWords), AX; \
	PREFETCHT1 (R14)(AX*8); \
	VMOVDQU (SI)(AX*8), Y0; \
	fetch; \
	jump; \
	swap; \
	XORL    R9, AX; \
	VPAND   (BX)(AX*8), Y0, Y0; \
	VPOR    (DI)(AX*8), Y0, Y1; \
	VMOVDQU Y1, (DI)(AX*8); \
	VPSRLW  $4, Y0, Y1; \
	VPAND   Y11, Y0, Y0; \
	VPAND   Y11, Y1, Y1; \
	VPSHUFB Y0, Y12, Y0; \
	VPSHUFB Y1, Y13, Y1; \
	VPSADBW Y0, Y1, Y0; \
	VPADDQ  Y0, Y8, Y8; \
	BLSRQ   CX, CX; \
	JNZ     label; \
	TURN_TO_HIGH; \
	JNZ     label; \
	JMP     sum

// LOOPS picks the loop for the swap, whose number is in DX.
#define LOOPS(label0, label1, label2, label3, fetch, jump) \
	CMPL DX, $1; \
	JB   label0; \
	JEQ  label1; \
	CMPL DX, $2; \
	JEQ  label2; \
	LOOP(label3, fetch, jump, SWAP3); \
	LOOP(label2, fetch, jump, SWAP2); \
	LOOP(label1, fetch, jump, SWAP1); \
	LOOP(label0, fetch, jump, SKIP)

// func moveAVX2(m *motion, out, in, alive *block, places placeSet, content int, soon *block) int
TEXT ·moveAVX2(SB), NOSPLIT, $0-72
	VPBROADCASTQ   lowHalves<>(SB), Y11
	VBROADCASTI128 plus<>(SB), Y12
	VBROADCASTI128 minus<>(SB), Y13

	MOVQ  m+0(FP), R12
	MOVQ  out+8(FP), DI
	MOVQ  in+16(FP), SI
	MOVQ  alive+24(FP), BX
	MOVQ  places_low+32(FP), CX
	MOVQ  places_high+40(FP), R8
	MOVQ  content+48(FP), R10
	ANDQ  motion_dropped(R12), R10
	LEAQ  motion_contents(R12), R11
	XORL  R15, R15
	VPXOR Y8, Y8, Y8
	TESTQ CX, CX
	JNZ   prepare
	TURN_TO_HIGH
	JZ    sum

prepare:
	MOVQ           soon+56(FP), R14
	MOVQ           motion_flip(R12), R9
	MOVL           R9, DX
	ANDL           $(const_vectorWords-1), DX
	ANDL           $const_lastVector, R9
	CMPB           motion_far(R12), $0
	JNE            far

	VMOVDQU      motion_allowed(R12), Y6
	VPBROADCASTQ motion_left(R12), Y9
	VPBROADCASTQ motion_right(R12), Y10
	MOVQ         motion_opposite(R12), R13
	TESTQ        R13, R13
	JNZ          both
	CMPQ         motion_dropped(R12), $0
	JNZ          byContent
	LOOPS(one0, one1, one2, one3, SKIP, JUMP)

byContent:
	LOOPS(content0, content1, content2, content3, FETCH_ALLOWED, JUMP)

both:
	VMOVDQU      motion_allowed(R13), Y7
	VPBROADCASTQ motion_right(R13), Y14
	CMPQ         motion_dropped(R12), $0
	JNZ          bothByContent
	LOOPS(both0, both1, both2, both3, SKIP, JUMP_BOTH)

bothByContent:
	LOOPS(bothContent0, bothContent1, bothContent2, bothContent3, FETCH_BOTH, JUMP_BOTH)
	LOOP(far, SKIP, SKIP, SKIP)

sum:
	VEXTRACTI128 $1, Y8, X0
	VPADDQ       X0, X8, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDQ       X1, X0, X0
	VMOVQ        X0, AX
	VZEROUPPER
	MOVQ         AX, ret+64(FP)
	RET

// func maskAVX2(out, in *block, masks []uint64, offsets *[blockVectors]uint32, content int)
TEXT ·maskAVX2(SB), NOSPLIT, $0-56
	MOVQ out+0(FP), DI
	MOVQ in+8(FP), SI
	MOVQ masks_base+16(FP), BX
	MOVQ offsets+40(FP), CX
	MOVQ content+48(FP), R10
	XORL DX, DX

loop:
	MOVL    (CX)(DX*1), AX
	MOVL    4(CX)(DX*1), R8
	XORL    R10, AX
	XORL    R10, R8
	VMOVDQU (SI)(DX*8), Y0
	VMOVDQU 32(SI)(DX*8), Y1
	VPAND   (BX)(AX*8), Y0, Y0
	VPAND   (BX)(R8*8), Y1, Y1
	VMOVDQU Y0, (DI)(DX*8)
	VMOVDQU Y1, 32(DI)(DX*8)
	ADDL    $8, DX
	CMPL    DX, $(4*const_blockVectors)
	JB      loop
	VZEROUPPER
	RET

// Only floating-point numbers have a minimum in AVX2. With this bit set, positions are
// ordinary such numbers, in the same order.
DATA exponent<>+0(SB)/8, $0x4000000000000000
GLOBL exponent<>(SB), RODATA|NOPTR, $8

// func leastAVX2(out *[64]uint64, bytes [][256]images, s, jumps uint64, flips *[64]images)
TEXT ·leastAVX2(SB), NOSPLIT, $0-56
	MOVQ         jumps+40(FP), CX
	TESTQ        CX, CX
	JZ           done
	MOVQ         out+0(FP), DI
	MOVQ         bytes_base+8(FP), SI
	MOVQ         bytes_len+16(FP), R8
	MOVQ         s+32(FP), DX
	MOVQ         flips+48(FP), BX
	VPBROADCASTQ exponent<>(SB), Y4
	VMOVDQA      Y4, Y2
	VMOVDQA      Y4, Y3

nextByte:
	MOVBLZX DX, AX
	SHLL    $6, AX
	VPXOR   (SI)(AX*1), Y2, Y2
	VPXOR   32(SI)(AX*1), Y3, Y3
	SHRQ    $8, DX
	ADDQ    $(256*64), SI
	DECQ    R8
	JNZ     nextByte

nextJump:
	TZCNTQ       CX, AX
	SHLL         $6, AX
	VXORPD       (BX)(AX*1), Y2, Y0
	VXORPD       32(BX)(AX*1), Y3, Y1
	VMINPD       Y0, Y1, Y0
	VEXTRACTF128 $1, Y0, X1
	VMINPD       X0, X1, X0
	VUNPCKHPD    X0, X0, X1
	VMINPD       X0, X1, X0
	VXORPD       X4, X0, X0
	VMOVQ        X0, (DI)
	ADDQ         $8, DI
	BLSRQ        CX, CX
	JNZ          nextJump
	VZEROUPPER

done:
	RET
