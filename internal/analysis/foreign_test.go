package analysis

import (
	"slices"
	"testing"
)

func TestForeignSentencesAreToldFromNativeOnes(t *testing.T) {
	model, err := Embedded("es")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		sentences []string
		want      []bool
	}{
		{[]string{"The library, which opened in March, has twenty rooms."}, []bool{true}},
		{[]string{"La biblioteca, que va obrir al març, té vint sales amb llum natural.", "Obre de nou."}, []bool{true, true}},
		{[]string{"A biblioteca, que abriu en marzo, ten vinte salas e unha horta para os veciños."}, []bool{true}},
		{[]string{"Liburutegia martxoan ireki zen eta hogei gela ditu."}, []bool{true}},
		{[]string{"La biblioteca del barrio, que abrió en marzo, tiene veinte salas.", "Elle est fermée le dimanche et les jours fériés."}, []bool{false, true}},
		{[]string{"Tú y tus hijos: ¿te vas tú o os vais con tus tíos?", "Te lo di a ti, no a tus padres."}, []bool{false, false}},
		{[]string{"Póntelo, abróchatelo, ajústatelo, quítatelo, guárdatelo, lávatelo y sécatelo."}, []bool{false}},
		{[]string{"Sí.", "Ven ya.", "¡Uf, qué frío!"}, []bool{false, false, false}},
		{[]string{"John Smith, Xu Wei, Ludwig van Beethoven, Jordi Puig i Cadafalch y Ngozi Okonjo."}, []bool{false}},
		{[]string{"Tome ibuprofeno, naproxeno o dexketoprofeno cada 8 h."}, []bool{false}},
		{[]string{"Fluvoxamina, rifabutina, nefazodona, telitromicina, posaconazol, dronedarona, ranolazina, pimozida, lomitapida o cisaprida."}, []bool{false}},
		{[]string{"Empiece con 20 mg (una toma de 20 mg) y siga con 10 mg (dos tomas de 5 mg)."}, []bool{false}},
		{[]string{"Mire la web www.example.org/the/page o escriba un email desde la app."}, []bool{false}},
	} {
		if got := model.Foreign(c.sentences); !slices.Equal(got, c.want) {
			t.Errorf("%q: got %v, want %v", c.sentences, got, c.want)
		}
	}
}
