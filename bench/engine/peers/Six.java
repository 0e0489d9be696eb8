import edu.stanford.nlp.semgraph.SemanticGraph;
import edu.stanford.nlp.semgraph.semgrex.ssurgeon.Ssurgeon;
import edu.stanford.nlp.semgraph.semgrex.ssurgeon.SsurgeonPattern;
import edu.stanford.nlp.trees.ud.CoNLLUDocumentReader;
import edu.stanford.nlp.trees.ud.CoNLLUDocumentWriter;
import edu.stanford.nlp.util.Pair;
import java.io.BufferedWriter;
import java.io.File;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;

/** Runs a file of Ssurgeon's rules on a CoNLL-U file, and writes CoNLL-U to standard output. */
public class Six {
  public static void main(String[] args) throws Exception {
    List<SsurgeonPattern> rules = Ssurgeon.inst().readFromFile(new File(args[0]));
    CoNLLUDocumentWriter conllu = new CoNLLUDocumentWriter();
    try (Reader in = Files.newBufferedReader(Path.of(args[1]));
        Writer out = new BufferedWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8))) {
      Iterator<Pair<SemanticGraph, SemanticGraph>> sentences = new CoNLLUDocumentReader().getIterator(in);
      while (sentences.hasNext()) {
        SemanticGraph tree = sentences.next().first;
        for (SsurgeonPattern rule : rules) {
          tree = rule.iterate(tree).first;
        }
        out.write(conllu.printSemanticGraph(tree));
      }
    }
  }
}
