// These are the twins of the loops whose names end in Plain, and use no optional instructions.
// A Child is two 16-bit words, an Effect two 32-bit words, a change 16 bytes and a row 32.

#include "go_asm.h"
#include "textflag.h"

// func addOffsets(t *tables, effects []engine.Effect, parents []row, children []engine.Child, changes []change) (inRange bool)
//
// The places need no write barrier, since t keeps what they point into.
TEXT ·addOffsets(SB), NOSPLIT, $0-105
	MOVQ t+0(FP), R8
	MOVQ effects_base+8(FP), R9
	MOVQ effects_len+16(FP), R10
	MOVQ parents_base+32(FP), R12
	MOVQ parents_len+40(FP), R13
	MOVQ children_base+56(FP), SI
	MOVQ children_len+64(FP), CX
	MOVQ changes_base+80(FP), DI
	LEAQ (SI)(CX*4), R11            // the end of the children
	MOVB $0, inRange+104(FP)
	JMP  test

child:
	MOVWLZX    (SI), AX                     // the move
	MOVWLZX    2(SI), BX                    // the parent
	CMPQ       AX, R10
	JAE        refused
	CMPQ       BX, R13
	JAE        refused
	SHLL       $5, BX
	ADDQ       R12, BX                      // its row
	MOVL       (R9)(AX*8), CX               // the look-up
	MOVL       4(R9)(AX*8), AX              // the offset
	ADDL       row_entries(BX)(CX*4), AX
	MOVBLZX    row_stored(BX)(CX*1), DX
	MOVWLZX    row_total(BX), BX
	SUBL       DX, BX
	MOVL       AX, change_entry(DI)
	MOVW       BX, change_rest(DI)
	MOVB       CX, change_lookup(DI)
	LEAQ       (CX)(CX*2), CX               // a table is three words
	CMPQ       AX, 8(R8)(CX*8)
	JAE        refused
	ADDQ       (R8)(CX*8), AX
	PREFETCHT0 (AX)
	MOVQ       AX, change_place(DI)
	ADDQ       $change__size, DI
	ADDQ       $4, SI

test:
	CMPQ SI, R11
	JB   child
	MOVB $1, inRange+104(FP)

refused:
	RET

// func keep(s *stackedSum, children []engine.Child) (kept, leastOver uint)
TEXT ·keep(SB), NOSPLIT, $0-48
	MOVQ s+0(FP), R8
	MOVQ children_base+8(FP), SI
	MOVQ children_len+16(FP), R9
	LEAQ stackedSum_changes(R8), DI
	XORL CX, CX                      // the child
	XORL R10, R10                    // kept
	MOVQ $-1, R11                    // leastOver
	JMP  test

child:
	MOVQ    change_place(DI), AX
	MOVBLZX (AX), AX
	MOVB    AX, change_stored(DI)
	MOVL    (SI)(CX*4), DX
	MOVL    DX, (SI)(R10*4)
	MOVW    CX, stackedSum_sources(R8)(R10*2)
	DECB    AX                                 // the distance
	MOVWQSX change_rest(DI), BX
	ADDQ    BX, AX                             // the total less 1
	CMPQ    AX, R11
	CMOVQCS AX, R11
	SHRQ    $63, AX
	ADDQ    AX, R10
	ADDQ    $change__size, DI
	INCQ    CX

test:
	CMPQ CX, R9
	JB   child
	MOVQ R10, kept+32(FP)
	MOVQ R11, leastOver+40(FP)
	RET

// func push(s *stackedSum, rows []row, children []engine.Child, places []uint16)
TEXT ·push(SB), NOSPLIT, $0-80
	MOVQ s+0(FP), R8
	MOVQ rows_base+8(FP), DI
	MOVQ children_base+32(FP), SI
	MOVQ children_len+40(FP), R9
	MOVQ places_base+56(FP), R10
	XORL R11, R11                 // the child
	JMP  test

child:
	MOVWLZX (R10)(R11*2), AX
	MOVWLZX stackedSum_sources(R8)(AX*2), AX
	MOVW    AX, (R10)(R11*2)
	SHLL    $4, AX                             // its change, less stackedSum_changes
	MOVBLZX 2(SI)(R11*4), BX
	SHLL    $5, BX                             // its parent's row, less stackedSum_batch
	MOVOU   stackedSum_batch(R8)(BX*1), X0
	MOVOU   (stackedSum_batch+16)(R8)(BX*1), X1
	MOVOU   X0, (DI)
	MOVOU   X1, 16(DI)
	MOVBLZX (stackedSum_changes+change_lookup)(R8)(AX*1), CX
	MOVL    (stackedSum_changes+change_entry)(R8)(AX*1), DX
	MOVL    DX, row_entries(DI)(CX*4)
	MOVBLZX (stackedSum_changes+change_stored)(R8)(AX*1), DX
	MOVB    DX, row_stored(DI)(CX*1)
	MOVWLZX (stackedSum_changes+change_rest)(R8)(AX*1), BX
	LEAL    1(BX)(DX*1), BX
	MOVW    BX, row_total(DI)
	ADDQ    $row__size, DI
	INCQ    R11

test:
	CMPQ R11, R9
	JB   child
	RET

// func prefetch(changes []change)
TEXT ·prefetch(SB), NOSPLIT, $0-24
	MOVQ changes_base+0(FP), SI
	MOVQ changes_len+8(FP), CX
	JMP  test

change:
	MOVQ       change_place(SI), AX
	PREFETCHT0 (AX)
	ADDQ       $change__size, SI

test:
	DECQ CX
	JGE  change
	RET
