//go:build long

package bench_test

import "testing"

func TestLargePancakeLayersAreThePublishedOnes(t *testing.T) { checkPancakeLayers(t, 10, 11) }

func TestLargeHanoiLayersAreThePublishedOnes(t *testing.T) { checkHanoiLayers(t, 10, 13) }
