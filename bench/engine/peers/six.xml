<!-- The rules of six.rl, for Ssurgeon. It applies a rule until nothing changes, so the last marks what it has moved. -->
<ssurgeon-pattern-list>
  <ssurgeon-pattern>
    <uid>a</uid>
    <language>UniversalEnglish</language>
    <semgrex><![CDATA[ {} >obj=edge ({} >case {lemma:a}) ]]></semgrex>
    <edit-list>relabelNamedEdge -edge edge -reln obl</edit-list>
  </ssurgeon-pattern>
  <ssurgeon-pattern>
    <uid>b</uid>
    <semgrex><![CDATA[ {cpos:VERB;morphofeatures:{VerbForm:Part}}=verb >/aux|aux:pass/ {lemma:ser} ]]></semgrex>
    <edit-list>editNode -node verb -updateMorphoFeatures RuleB=Yes</edit-list>
  </ssurgeon-pattern>
  <ssurgeon-pattern>
    <uid>c</uid>
    <semgrex><![CDATA[ {cpos:NOUN} >/acl|acl:relcl/ ({cpos:VERB}=verb > {morphofeatures:{PronType:/(.*,)?Rel/}} >-- {word:/,/}) ]]></semgrex>
    <edit-list>editNode -node verb -updateMorphoFeatures RuleC=Yes</edit-list>
  </ssurgeon-pattern>
  <ssurgeon-pattern>
    <uid>d</uid>
    <semgrex><![CDATA[ {cpos:VERB} !< {} >conj ({cpos:VERB}=verb !>/nsubj|nsubj:pass/ {}) ]]></semgrex>
    <edit-list>editNode -node verb -updateMorphoFeatures RuleD=Yes</edit-list>
  </ssurgeon-pattern>
  <ssurgeon-pattern>
    <uid>e</uid>
    <semgrex><![CDATA[ {} >++advcl {morphofeatures:{VerbForm:Ger}}=verb ]]></semgrex>
    <edit-list>editNode -node verb -updateMorphoFeatures RuleE=Yes</edit-list>
  </ssurgeon-pattern>
  <ssurgeon-pattern>
    <uid>f</uid>
    <semgrex><![CDATA[ {}=noun >nmod ({} >case=edge !{ner:moved}=case) ]]></semgrex>
    <edit-list>reattachNamedEdge -edge edge -gov noun</edit-list>
    <edit-list>editNode -node case -ner moved</edit-list>
  </ssurgeon-pattern>
</ssurgeon-pattern-list>
