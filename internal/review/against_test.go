package review_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.org/llano/internal/document"
	"example.org/llano/internal/review"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

// factReader returns a reviewer, and a function that reads the facts of a plain text with it.
func factReader(t testing.TB) (*review.Reviewer, func(text string) *review.Facts) {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	p, err := pipeline.Load("es")
	must(err)
	s, err := simplify.New(p, simplify.Options{AnalyseOnly: true})
	must(err)
	r, err := review.New(s, review.Options{})
	must(err)
	return r, func(text string) *review.Facts {
		input, err := simplify.Open([]byte(text), document.Source{Name: "text", Format: document.Text})
		must(err)
		facts, err := r.ReadFacts(t.Context(), input.Analyse(t.Context(), s))
		must(err)
		return facts
	}
}

func TestFactsThatDiffer(t *testing.T) {
	r, read := factReader(t)
	cases := []struct{ original, adapted, want string }{
		{"Hay quince plazas.", "Hay 15 plazas.", ""},
		{"Son dos millones trescientos cuarenta y un mil euros.", "Son 2.341.000 €.", ""},
		{"Son 2,5 millones de casas.", "Son 2 500 000 casas.", ""},
		{"Acaba el 30/11/2026.", "Acaba el 30 de noviembre de 2026.", ""},
		{"Tome 1 g durante dos semanas.", "Tome 1000 mg. Tómelo durante 14 días.", ""},
		{"Vota el veinticinco por ciento.", "Vota 1 de cada 4 personas.", ""},
		{"En caso de que viaje, deberá llevar el carné y pagar la tasa.", "Si viaja, tiene que llevar el carné. Si viaja, tiene que pagar la tasa.", ""},
		{"Deberá traer el carné y deberá firmar la hoja.", "Tiene que:\n- traer el carné\n- y firmar la hoja.", ""},
		{"Si pierde la tarjeta, pida otra.", "Puede que pierda la tarjeta. En ese caso, pida otra.", ""},
		{"Abre todos los días salvo el lunes.", "Abre todos los días menos el lunes.", ""},
		{"Lo firma Marta Ruiz, que vive en Soria.", "Lo firma Marta Ruiz. Marta Ruiz vive en Soria.", ""},
		{"La piscina cuesta 3 euros. El museo cierra en agosto.", "El museo cierra en agosto. La piscina cuesta 3 euros.", ""},
		{"Hay quince plazas.", "Hay 50 plazas.", "added_number 50 < quince; lost_number 50 < quince"},
		{"Acaba el 30/11/2026.", "Acaba el 30 de octubre de 2026.", "added_date 30 de octubre < 30/11/2026; lost_date 30 de octubre < 30/11/2026"},
		{"Tome 5 mg.", "Tome 5 g.", "added_dose 5 g < 5 mg; lost_dose 5 g < 5 mg"},
		{"Tiene 10 días hábiles.", "Tiene 10 días.", "lost_deadline Tiene 10 días. < días hábiles"},
		{"Lo firma Marta Ruiz.", "Lo firma Marta Sanz.", "added_name Sanz < Ruiz; lost_name Sanz < Ruiz"},
		{"Pida cita en www.ejemplo.es hoy.", "Pida cita hoy.", "lost_link Pida cita hoy. < www.ejemplo.es"},
		{"No beba alcohol y no conduzca.", "No beba alcohol. Conduzca.", "lost_negation Conduzca. < no"},
		{"Pida otra tarjeta si la pierde.", "Pida otra tarjeta.", "lost_condition Pida otra tarjeta. < si"},
		{"Pida otra tarjeta.", "Pida otra tarjeta si paga la tasa.", "added_condition si < Pida otra tarjeta."},
		{"No lo tome, salvo indicación médica.", "Tómelo, menos si lo dice el doctor.", "lost_negation Tómelo, menos si lo dice el doctor. < No"},
		{"Pagan todos, salvo los niños.", "Pagan todos.", "lost_exception Pagan todos. < salvo"},
		{"Usted debe firmar la hoja.", "Usted puede firmar la hoja.", "added_permission puede < debe; lost_duty puede < debe"},
		{"Se vende todo, excepto los cuadros antiguos.", "Se vende todo. Quedan fuera los cuadros antiguos.", ""},
		{"Abre todo el año excepto agosto.", "Abre todo el año, menos agosto.", ""},
		{"Traiga el carné y una foto.", "Traiga 2 cosas:\n- el carné\n- una foto.", ""},
		{"Llame al 91.123.45.67 para poder votar.", "Llame al 91 123 45 67 para votar.", ""},
		{"La tarjeta sirve en el metro.", "La tarjeta se puede usar en el metro.", ""},
		{"Puede deberse al frío o al viento.", "Puede deberse a:\n- el frío\n- o el viento.", ""},
		{"Si hizo una venta prohibida, pagará más.", "Supongamos que hizo una venta prohibida. En ese caso, pagará más.", ""},
		{"Vuelva si empeora o no mejora.", "Vuelva si empeora o mejora.", "lost_negation Vuelva si empeora o mejora. < no"},
		{"Pagan los bares que tengan mesas en la acera pública.", "Pagan los bares.", "lost_condition Pagan los bares. < que"},
		{"Pagan todos, salvo los vecinos jubilados.", "Pagan todos, pero es poco.", "lost_exception Pagan todos, pero es poco. < salvo"},
		{"Pague hoy. En caso contrario, pierde la plaza.", "Pague hoy. Si paga, pierde la plaza.", "lost_negation Si paga, pierde la plaza. < En caso contrario"},
		{"El alcalde convocará a los vecinos.", "El alcalde puede llamar a los vecinos.", "added_permission puede < El alcalde convocará a los vecinos."},
		{"La cuota mensual es de 9 euros.", "La cuota es de 9 euros al año.", "added_deadline año < mensual; lost_deadline año < mensual"},
		{"Pídalo antes del 9 de mayo.", "Pídalo después del 9 de mayo.", "added_limit después del 9 de mayo < antes del 9 de mayo; lost_limit después del 9 de mayo < antes del 9 de mayo"},
		{"Vale para rentas inferiores a 900 euros.", "Vale para rentas de 900 euros o más.", "added_limit 900 euros o más < inferiores a 900 euros; lost_limit 900 euros o más < inferiores a 900 euros"},
		{"Hay becas de hasta 600 euros.", "La beca es de 600 euros al año.", "added_deadline año < Hay becas de hasta 600 euros.; lost_limit 600 euros < hasta 600 euros"},
		{"La multa es de 90 euros.", "La multa es de 90 euros como máximo.", "added_limit 90 euros como máximo < 90 euros"},
		{"Pague dentro de 5 días.", "Pague después de 5 días.", "added_limit después de 5 días < dentro de 5 días; lost_limit después de 5 días < dentro de 5 días"},
		{"Avise 3 días antes del viaje.", "Avise 3 días después del viaje.", "added_limit 3 días después < 3 días antes; lost_limit 3 días después < 3 días antes"},
		{"Tome no más de 4 gotas.", "Tome como máximo 4 gotas.", ""},
		{"Tome no más de 4 gotas.", "Tome hasta 4 gotas.", ""},
		{"Tome hasta 4 gotas.", "No tome más de 4 gotas.", ""},
		{"La estancia no excederá de 6 meses.", "La estancia máxima es de 6 meses.", ""},
		{"Pague, a más tardar, el 3 de abril de 2027.", "Pague el 3 de abril de 2027 como muy tarde.", ""},
		{"La rebaja no superará el 30 % del precio.", "La rebaja es del 30 % del precio como máximo.", ""},
		{"Pague con anterioridad al 2 de junio.", "Pague antes del 2 de junio.", ""},
		{"No lo dé a menores de 6 años.", "Los menores de 6 años no deben tomarlo.", ""},
		{"Pague en el plazo de 5 días.", "Tiene 5 días como máximo para pagar.", ""},
		{"El socio deberá restituir la llave.", "Debes devolver la llave.", ""},
		{
			"En caso de que falte la foto, se pedirá al socio que la aporte en 5 días; si no lo hace, causará baja. El club cierra en agosto.",
			"Si falta la foto, te avisamos. Tienes 5 días para:\n- hacerte una foto\n- traerla.\n\nSi no lo haces, dejas el club. El club cierra en agosto.", "",
		},
		{
			"El premio se abonará en dinero. Quien no abone la cuota deberá reintegrar el importe.",
			"El premio se abonará en dinero. Si pagas, debes devolver el dinero.", "lost_negation Si pagas, debes devolver el dinero. < no",
		},
		{"El club presta bicicletas a los socios, salvo que llueva mucho.", "El club tiene bicicletas. Las presta a los socios.", "lost_exception Las presta a los socios. < salvo que"},
		{"Cobrará si vive en el pueblo y cuida a un familiar enfermo.", "Cobrará si vive en el pueblo.", "lost_condition Cobrará si vive en el pueblo. < y"},
		{"Tarda 2 días si lo envía por internet, y 9 días si lo envía en papel.", "Tarda 2 días si lo envía por internet. Tarda 9 días.", "lost_condition Tarda 9 días. < si"},
		{
			"Damos ayudas de 300 euros anuales. Abrimos pronto. Cerramos tarde. Hay que vivir aquí. Hay que ganar 900 euros anuales. Traiga el carné.",
			"Damos una ayuda anual de 300 euros a las familias. Abrimos pronto. Cerramos tarde. Hay que vivir aquí. Traiga el carné.",
			"lost_amount Hay que vivir aquí. < 900 euros; lost_duty Hay que vivir aquí. < Hay que",
		},
		{
			"La piscina cuesta 3 euros. El museo cobra 8 euros.", "La piscina cuesta 8 euros. El museo cobra 3 euros.",
			"added_amount 3 euros < 8 euros; added_amount 8 euros < 3 euros; lost_amount 3 euros < 8 euros; lost_amount 8 euros < 3 euros",
		},
	}
	for _, c := range cases {
		var got []string
		for _, f := range r.Compare(read(c.adapted), read(c.original)) {
			got = append(got, fmt.Sprintf("%s %s < %s", f.Kind, f.Text, f.Source.Text))
		}
		slices.Sort(got)
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s against %s:\n got %q\nwant %q", c.adapted, c.original, strings.Join(got, "; "), c.want)
		}
	}
}

// BenchmarkCompareFacts compares texts whose sentences are much alike, which is the hard case for the alignment.
// Its time and memory for each word should not grow with the size.
func BenchmarkCompareFacts(b *testing.B) {
	r, read := factReader(b)
	nouns := strings.Fields("beca tasa licencia multa pensión factura tarjeta matrícula vacuna receta nómina fianza")
	for _, words := range []int{10_000, 50_000} {
		random := rand.New(rand.NewPCG(1, 2))
		var original, adapted strings.Builder
		for range words / 20 {
			first, second, days := nouns[random.IntN(len(nouns))], nouns[random.IntN(len(nouns))], 2+random.IntN(90)
			fmt.Fprintf(&original, "Si no recibe la %s en %d días, deberá solicitar la %s en Soria, salvo que ya la tenga.\n\n", first, days, second)
			fmt.Fprintf(&adapted, "Si no recibe la %s en %d días, tiene que pedir la %s. Pídala en Soria, menos si ya la tiene.\n\n", first, days, second)
		}
		before, after := read(original.String()), read(adapted.String())
		b.Run(fmt.Sprint(words, " words"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				r.Compare(after, before)
			}
		})
	}
}
