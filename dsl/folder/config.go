package folder

// ConfigName is the file that makes a folder a grammar folder.
const ConfigName = "pipeline.toml"

// Format is the version of pipeline.toml, and of the rules and dictionaries that it names.
const Format = 1

// DefaultProfile is the profile that applies if none is asked for.
const DefaultProfile = "default"

// Config is a pipeline.toml with all that it includes and extends. Once it is loaded, its paths are no longer relative to it.
type Config struct {
	Format int
	// Extends names the grammar that this one builds on, and Disable the rules of that grammar which do not run.
	Extends  string
	Disable  []string
	Language string
	// Model is an analyser's file, in place of the language's built-in one. So are the four after it for their data.
	Model, Morphology, Thesaurus, Vectors, Ranker string
	Goldens                                       string
	// Stages holds names of files and built-ins, and tables of more `stages` with a `repeat` count or a place.
	Stages []any
	Declarations
}

// Declarations is the part of a pipeline.toml that may also stand in an included file.
type Declarations struct {
	Include      []string
	Dictionaries []string
	// Attributes and Features give each name its values, or none if it takes any. Features are written to FEATS.
	Attributes, Features map[string][]string
	Labels, Links        []string
	// Scratch lists attributes and links. Lasting lists those that no repeat clears, which once loaded are also in Scratch.
	Scratch, Lasting []string
	Profiles         map[string]Profile
	// Kinds explains each kind of change or flag to editors, by their language.
	Kinds map[string]map[string]Kind
	// Doubts tells editors what to check in a suggestion, by their language.
	Doubts map[string]map[string]Kind
	// Optional lists the stages that run only in a review, or in a profile that names them.
	Optional []string
	// Review lists the stages that a review runs on the text as it was typed.
	Review []string
	// Guidelines says which kinds of flag a review reports, and Groups names their groups in each language.
	Guidelines map[string]Guideline
	Groups     map[string]map[string]string
}

// Profile is a named set of options.
type Profile struct {
	// Extends names a profile whose options this one adds to. Once the folder is loaded, it has them.
	Extends string
	Skip    []string
	// Suggest lists the kinds whose changes are offered, and not made.
	Suggest []string
	// Run lists the optional stages that run too.
	Run []string
	// Width, unless it is 0, puts each sentence on lines of its own, of at most so many characters.
	Width int
	// Method is that of the lexsis stage.
	Method string
	// Warning is told to whoever uses the profile, by their language.
	Warning map[string]string
}

// Kind is what editors are told of a kind of change or flag, or of a doubt.
type Kind struct{ Name, Explanation string }

// configKeys lists the keys of the types above, to suggest for a mistyped one.
var configKeys = []string{
	"format", "language", "model", "morphology", "thesaurus", "vectors", "ranker", "goldens", "stages", "include", "dictionaries",
	"attributes", "features", "labels", "links", "scratch", "lasting", "profiles", "kinds", "skip", "method", "name", "explanation",
	"extends", "disable", "doubts", "suggest", "warning",
	"optional", "review", "guidelines", "groups", "group", "from", "report", "advice", "text", "example", "run", "width",
}

func newDeclarations() Declarations {
	return Declarations{
		Attributes: map[string][]string{},
		Features:   map[string][]string{},
		Profiles:   map[string]Profile{},
		Kinds:      map[string]map[string]Kind{},
		Doubts:     map[string]map[string]Kind{},
		Guidelines: map[string]Guideline{},
		Groups:     map[string]map[string]string{},
	}
}
