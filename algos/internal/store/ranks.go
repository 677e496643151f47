package store

import "github.com/puzzlebench/puzzlebench/algos/internal/engine"

// A rankMap has a number for each rank of an index, at first 0. The numbers are in
// pages, which are listed in books. Both are made when first used, so that a short
// search pays for neither a large index nor a list of its pages. A long one flattens
// the map, after which a number's place is its rank.
type rankMap struct {
	numbers []uint32
	pages   []uint32 // the books: for each page, 1 + its place among the pages in numbers, or 0
	books   []uint32 // for each book, 1 + its place among the books in pages, or 0
	size    uint64
	flat    bool
}

const (
	pageRanks = 64
	bookPages = 256
	bookRanks = bookPages * pageRanks
)

// place replaces each rank by the place of its number.
func (r *rankMap) place(m *engine.Meter, ranks []uint64) {
	books, pages := r.books, r.pages
	for i, rank := range ranks {
		var page uint32
		if book := rank / bookRanks; book < uint64(len(books)) && books[book] != 0 {
			page = pages[uint64(books[book]-1)*bookPages+rank/pageRanks%bookPages]
		}
		if page == 0 {
			r.placeInNewPages(m, ranks[i:])
			return
		}
		ranks[i] = uint64(page-1)*pageRanks + rank%pageRanks
	}
}

func (r *rankMap) placeInNewPages(m *engine.Meter, ranks []uint64) {
	if r.books == nil {
		engine.Make(m, &r.books, int(min(r.size, 1<<56)/bookRanks+1))
	}
	for i, rank := range ranks {
		book := &r.books[rank/bookRanks]
		if *book == 0 {
			*book = lengthen(m, &r.pages, int(min(bookPages, r.size/pageRanks+1)))
		}
		page := &r.pages[uint64(*book-1)*bookPages+rank/pageRanks%bookPages]
		if *page == 0 {
			*page = lengthen(m, &r.numbers, pageRanks)
		}
		ranks[i] = uint64(*page-1)*pageRanks + rank%pageRanks
	}
}

// lengthen adds a part of zeros to a list of such parts, and returns how many there are.
func lengthen(m *engine.Meter, list *[]uint32, part int) uint32 {
	engine.Grow(m, list, part)
	*list = (*list)[:len(*list)+part]
	return uint32(len(*list) / part)
}

// find returns the number of a rank, which may be outside the index.
func (r *rankMap) find(rank uint64) uint32 {
	switch {
	case rank >= r.size:
		return 0
	case r.flat:
		return r.numbers[rank]
	}
	book := r.books[rank/bookRanks]
	if book == 0 {
		return 0
	}
	page := r.pages[uint64(book-1)*bookPages+rank/pageRanks%bookPages]
	if page == 0 {
		return 0
	}
	return r.numbers[uint64(page-1)*pageRanks+rank%pageRanks]
}

// flatten moves every number to the place of its rank.
func (r *rankMap) flatten(m *engine.Meter) {
	paged := r.numbers
	engine.Make(m, &r.numbers, int(r.size))
	for i, book := range r.books {
		if book == 0 {
			continue
		}
		m.Check()
		pages := r.pages[int(book-1)*bookPages:]
		for j, page := range pages[:min(bookPages, len(pages))] {
			if page != 0 {
				copy(r.numbers[i*bookRanks+j*pageRanks:], paged[int(page-1)*pageRanks:][:pageRanks])
			}
		}
	}
	r.flat = true
	engine.Free(m, &paged)
	engine.Free(m, &r.books)
	engine.Free(m, &r.pages)
}

// clear sets every number to 0, in a time that depends only on the pages in use.
func (r *rankMap) clear(m *engine.Meter) {
	if r.flat {
		r.free(m)
		return
	}
	clear(r.books)
	clear(r.pages)
	clear(r.numbers)
	r.pages, r.numbers = r.pages[:0], r.numbers[:0]
}

func (r *rankMap) free(m *engine.Meter) {
	engine.Free(m, &r.books)
	engine.Free(m, &r.pages)
	engine.Free(m, &r.numbers)
	r.flat = false
}
