package main

import "testing"

func TestAnImportThatSkipsEverythingFails(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "untitled.csv", "Title,Country\n,Mali\n")
	write(t, "strange.json", `[{"name": "Pegs"}]`)
	for _, args := range [][]string{{"untitled.csv"}, {"untitled.csv", "--dry-run"}, {"strange.json"}} {
		out, errOut := atlas(t, 1, append([]string{"import", "--content", "ours"}, args...)...)
		expectIn(t, out+errOut, "0 written, 0 unchanged, 1 skipped", "everything in the source was skipped")
	}
	write(t, "some.csv", "Title,Country\n,Mali\nPegs,Mali\n")
	atlas(t, 0, "import", "some.csv", "--content", "ours")
}

func TestPrivateTakesEachHeadingWholeAndAnExportSaysWhatItLeftOut(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "games.csv", "Title,\"Phone, at home\",Donor\nPegs,555 0100,A guild\n")
	atlas(t, 0, "import", "games.csv", "--content", "ours", "--private", "Phone, at home", "--private", "Donor")
	_, errOut := atlas(t, 0, "export", "--format", "csv", "--out", "out.csv", "--content", "ours")
	expectIn(t, errOut, "Left out as private: donor, phone_at_home.")
}
