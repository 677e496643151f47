//go:build long

package main

import "testing"

func TestConfirmsPublishedValueOfSide9(t *testing.T) {
	checkConfirms(t, 9)
}

func TestRefutesOneMoreThanPublishedValuesOfSides8And9(t *testing.T) {
	checkRefutes(t, 8, "a3")
	checkRefutes(t, 9, "a4")
}

func TestVerdictsMatchExhaustiveSearchOnLargerRandomPositions(t *testing.T) {
	checkRandomPositions(t, 5, 12)
}
