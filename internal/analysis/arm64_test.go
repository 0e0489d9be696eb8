package analysis

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"testing"

	"example.org/llano/internal/analysis/simd"
	"example.org/llano/internal/base/testenv"
)

const wantedParse = "LLANO_WANTED_PARSE"

func parseDigest(t *testing.T) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, builtIn(t, "es").Analyse(mixedText()))))
}

// On amd64 the test runs itself as arm64, under an emulator, and there each kernel must give the same parse.
func TestArm64GivesTheSameParse(t *testing.T) {
	if want := os.Getenv(wantedParse); want != "" {
		if simd.Use != simd.Portable+2 {
			t.Fatalf("the emulator offers level %d, and not both kinds of NEON", simd.Use)
		}
		for ; simd.Use > simd.Portable; simd.Use-- {
			if parseDigest(t) != want {
				t.Errorf("level %d gives another parse than amd64", simd.Use)
			}
		}
		return
	}
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("skipped: emulates arm64 on linux/amd64 only")
	}
	emulator := testenv.Program(t, "qemu-aarch64")
	cmd := exec.CommandContext(t.Context(), "go", "test", "-vet=off", "-exec", emulator+" -cpu max", "-run", "^"+t.Name()+"$", ".")
	cmd.Env = append(os.Environ(), "GOARCH=arm64", wantedParse+"="+parseDigest(t))
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}
