package analysis

import "testing"

func TestEnglishIsCut(t *testing.T) {
	for text, want := range map[string]string{
		"Mr. Hale of St. Louis doesn't drive. He can't swim.":  "Mr. Hale of St. Louis does n't drive . | He ca n't swim .",
		"The U.S. grew by 3.5% in Jan. 2020. It cost $5.":      "The U.S. grew by 3.5 % in Jan. 2020 . | It cost $ 5 .",
		"It isn’t the workers’ fault. They've left Zoe's car.": "It is n’t the workers ’ fault . | They 've left Zoe 's car .",
	} {
		if got := cut(builtIn(t, "en").Analyse(text)); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestEnglishIsParsed(t *testing.T) {
	for text, facts := range map[string]string{
		"The museum, which was built in 1902, has twenty rooms.":           "built/build/VERB/acl:relcl/museum museum///nsubj/has",
		"Anna Lee, the town's doctor, opened a clinic and hired a driver.": "doctor///appos/Anna hired/hire/VERB/conj/opened",
		`"We will feed the geese," the mayor said.`:                        "feed///ccomp/said geese/goose/NOUN/obj said/say//root",
	} {
		checkWords(t, "en", text, facts)
	}
}
