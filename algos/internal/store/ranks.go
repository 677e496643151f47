package store

import "github.com/puzzlebench/puzzlebench/algos/internal/engine"

// A RankMap has a number for each rank of an index, at first 0. The numbers are in
// pages, which are listed in books. Both are made when first used, so that a short
// search pays for neither a large index nor a list of its pages. A longer one flattens
// the books into one list.
type RankMap struct {
	numbers []uint32 // page 0 stays zero, and stands for those that have not been made
	pages   []uint32 // the books: for each page, its place among the pages in numbers
	books   []uint32 // for each book, 1 + its place among the books in pages, or 0
	size    uint64
	flat    bool
}

const (
	pageRanks = 64
	bookPages = 256
	bookRanks = bookPages * pageRanks
)

// Flat reports whether the map has been flattened, as Number and Slot need.
func (r *RankMap) Flat() bool { return r.flat }

// Number returns the number of a rank, which may be outside the index.
func (r *RankMap) Number(rank uint64) uint32 {
	if rank/pageRanks >= uint64(len(r.pages)) {
		return 0
	}
	return r.numbers[placeIn(r.pages[rank/pageRanks], rank)]
}

// Slot returns where the number of a rank is kept, or nil if its page has not been made.
func (r *RankMap) Slot(rank uint64) *uint32 {
	if page := r.pages[rank/pageRanks]; page != 0 {
		return &r.numbers[placeIn(page, rank)]
	}
	return nil
}

// NewSlot is Slot that makes the page. Other slots may become invalid.
func (r *RankMap) NewSlot(m *engine.Meter, rank uint64) *uint32 {
	r.placeInNewPages(m, []uint64{rank})
	return r.Slot(rank)
}

func placeIn(page uint32, rank uint64) uint64 { return uint64(page)*pageRanks + rank%pageRanks }

// place replaces each rank by the place of its number.
func (r *RankMap) place(m *engine.Meter, ranks []uint64) {
	books, pages := r.books, r.pages
	if r.flat {
		for i, rank := range ranks {
			page := pages[rank/pageRanks]
			if page == 0 {
				r.placeInNewPages(m, ranks[i:])
				return
			}
			ranks[i] = placeIn(page, rank)
		}
		return
	}
	for i, rank := range ranks {
		var page uint32
		if book := rank / bookRanks; book < uint64(len(books)) && books[book] != 0 {
			page = pages[uint64(books[book]-1)*bookPages+rank/pageRanks%bookPages]
		}
		if page == 0 {
			r.placeInNewPages(m, ranks[i:])
			return
		}
		ranks[i] = placeIn(page, rank)
	}
}

func (r *RankMap) placeInNewPages(m *engine.Meter, ranks []uint64) {
	if r.books == nil && !r.flat {
		engine.Make(m, &r.books, int(min(r.size, 1<<56)/bookRanks+1))
	}
	if len(r.numbers) == 0 {
		engine.Grow(m, &r.numbers, 2*pageRanks)
		r.numbers = r.numbers[:pageRanks]
	}
	for i, rank := range ranks {
		listed := rank / pageRanks
		if !r.flat {
			book := &r.books[rank/bookRanks]
			if *book == 0 {
				*book = lengthen(m, &r.pages, int(min(bookPages, r.size/pageRanks+1)))
			}
			listed = uint64(*book-1)*bookPages + listed%bookPages
		}
		page := &r.pages[listed]
		if *page == 0 {
			*page = lengthen(m, &r.numbers, pageRanks) - 1
		}
		ranks[i] = placeIn(*page, rank)
	}
}

// lengthen adds a part of zeros to a list of such parts, and returns how many there are.
func lengthen(m *engine.Meter, list *[]uint32, part int) uint32 {
	engine.Grow(m, list, part)
	*list = (*list)[:len(*list)+part]
	return uint32(len(*list) / part)
}

// find returns the number of a rank, which may be outside the index. The map must not be empty.
func (r *RankMap) find(rank uint64) uint32 {
	switch {
	case rank >= r.size:
		return 0
	case r.flat:
		return r.Number(rank)
	}
	book := r.books[rank/bookRanks]
	if book == 0 {
		return 0
	}
	return r.numbers[placeIn(r.pages[uint64(book-1)*bookPages+rank/pageRanks%bookPages], rank)]
}

// allPages returns the length of a flat list of pages.
func (r *RankMap) allPages() int { return int(min(r.size, 1<<56)/pageRanks + 1) }

// flatten puts the books in order, with none left out.
func (r *RankMap) flatten(m *engine.Meter) {
	inBooks := r.pages
	engine.Make(m, &r.pages, r.allPages())
	for i, book := range r.books {
		if book != 0 {
			pages := inBooks[int(book-1)*bookPages:]
			copy(r.pages[i*bookPages:], pages[:min(bookPages, len(pages))])
		}
	}
	r.flat = true
	engine.Free(m, &inBooks)
	engine.Free(m, &r.books)
}

// clear sets every number to 0, in a time that depends only on the pages in use.
func (r *RankMap) clear(m *engine.Meter) {
	if r.flat {
		engine.Free(m, &r.pages)
		r.flat = false
	}
	clear(r.books)
	clear(r.pages)
	clear(r.numbers)
	r.pages, r.numbers = r.pages[:0], r.numbers[:0]
}

func (r *RankMap) free(m *engine.Meter) {
	engine.Free(m, &r.books)
	engine.Free(m, &r.pages)
	engine.Free(m, &r.numbers)
	r.flat = false
}
