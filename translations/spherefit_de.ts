<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Message</name>
    <message>
        <source>Applied %1: agreement is %2.</source>
        <translation>%1 übertragen: Die Übereinstimmung beträgt %2.</translation>
    </message>
    <message>
        <source>Applied the preset %1.</source>
        <translation>Vorlage %1 angewendet.</translation>
    </message>
    <message>
        <source>The model is not open.</source>
        <translation>Das Modell ist nicht geöffnet.</translation>
    </message>
    <message>
        <source>Another spec has just been exported to %1.</source>
        <translation>Nach %1 wurde gerade eine andere Spec exportiert.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>Die Datei kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Such a spec could not be opened again.</source>
        <translation>Eine solche Spec ließe sich nicht wieder öffnen.</translation>
    </message>
    <message>
        <source>The clip file %1 was not found.</source>
        <translation>Die Clip-Datei %1 wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The clip file %1 cannot be used.</source>
        <translation>Die Clip-Datei %1 lässt sich nicht verwenden.</translation>
    </message>
    <message>
        <source>The merged part has the swivel and other keys of the first part alone. Left out: %1.</source>
        <translation>Das vereinte Teil hat nur das Drehgelenk und die weiteren Schlüssel des ersten Teils. Weggelassen: %1.</translation>
    </message>
    <message>
        <source>There is no enabled part with triangles to fit.</source>
        <translation>Es gibt kein aktives Teil mit Dreiecken zum Einpassen.</translation>
    </message>
    <message>
        <source>There is no unlocked sphere to refine.</source>
        <translation>Es gibt keine ungesperrte Kugel zum Verfeinern.</translation>
    </message>
    <message>
        <source>The model has no head or limbs to be found, so no zones were made.</source>
        <translation>Am Modell sind weder Kopf noch Glieder zu finden, daher gibt es keine neuen Zonen.</translation>
    </message>
    <message>
        <source>The zones that were made by hand keep their parts: %1.</source>
        <translation>Die von Hand angelegten Zonen behalten ihre Teile: %1.</translation>
    </message>
    <message>
        <source>These rules of the preset match no part: %1.</source>
        <translation>Diese Regeln der Vorlage passen auf kein Teil: %1.</translation>
    </message>
    <message>
        <source>No part is in these zones of the preset, so they are left out: %1.</source>
        <translation>In diesen Zonen der Vorlage liegt kein Teil, daher entfallen sie: %1.</translation>
    </message>
    <message>
        <source>The locked spheres and weak points use up the budget. Raise it to at least %1.</source>
        <translation>Die gesperrten Kugeln und Schwachstellen brauchen das Budget auf. Erhöhen Sie es auf mindestens %1.</translation>
    </message>
    <message>
        <source>To cover, each part needs a sphere of its own. Raise the budget to at least %1, or merge parts that do not move.</source>
        <translation>Zum Umhüllen braucht jedes Teil eine eigene Kugel. Erhöhen Sie das Budget auf mindestens %1 oder vereinen Sie unbewegte Teile.</translation>
    </message>
    <message>
        <source>The scale must be above 0.</source>
        <translation>Der Maßstab muss über 0 liegen.</translation>
    </message>
    <message>
        <source>The rotation must be three finite numbers.</source>
        <translation>Die Drehung muss aus drei endlichen Zahlen bestehen.</translation>
    </message>
    <message>
        <source>This export needs the model, and could be wrong without it.</source>
        <translation>Dieser Export braucht das Modell und könnte ohne es falsch sein.</translation>
    </message>
    <message>
        <source>At this scale the numbers of %1 are too large or too small.</source>
        <translation>In diesem Maßstab sind die Zahlen von %1 zu groß oder zu klein.</translation>
    </message>
    <message>
        <source>Assumed: your game keeps the model&apos;s units and axes.</source>
        <translation>Annahme: Ihr Spiel behält Einheiten und Achsen des Modells bei.</translation>
    </message>
    <message>
        <source>Assumed: the engine&apos;s import keeps the model&apos;s units and axes.</source>
        <translation>Annahme: Der Import der Engine behält Einheiten und Achsen des Modells bei.</translation>
    </message>
    <message>
        <source>Assumed: the engine&apos;s import converts FBX to metres and Y up.</source>
        <translation>Annahme: Der Import der Engine rechnet FBX in Meter und Y nach oben um.</translation>
    </message>
    <message>
        <source>The scale and the rotation are your own.</source>
        <translation>Maßstab und Drehung stammen von Ihnen.</translation>
    </message>
    <message>
        <source>The scale is your own. %1</source>
        <translation>Der Maßstab stammt von Ihnen. %1</translation>
    </message>
    <message>
        <source>The rotation is your own. %1</source>
        <translation>Die Drehung stammt von Ihnen. %1</translation>
    </message>
    <message>
        <source>Without the model, the export cannot be matched to its meshes and joints.</source>
        <translation>Ohne das Modell lässt sich der Export nicht mit dessen Meshes und Gelenken abgleichen.</translation>
    </message>
    <message>
        <source>The model&apos;s axes are left-handed: its import may mirror it, and the export is not mirrored.</source>
        <translation>Die Achsen des Modells sind linkshändig: Der Import spiegelt es womöglich, der Export wird nicht gespiegelt.</translation>
    </message>
    <message>
        <source>The model no longer has the nodes of these parts: %1</source>
        <translation>Das Modell hat die Knoten dieser Teile nicht mehr: %1</translation>
    </message>
    <message>
        <source>The engine misplaces vertices that no joint moves; weight all vertices of: %1</source>
        <translation>Die Engine versetzt Vertices, die kein Gelenk bewegt. Bitte alle Vertices gewichten in: %1</translation>
    </message>
    <message>
        <source>Godot drops the geometric transform of an instanced mesh; import with Allow Geometry Helper Nodes for: %1</source>
        <translation>Godot verwirft die geometrische Transformation instanzierter Meshes. Bitte mit „Allow Geometry Helper Nodes“ importieren, wegen: %1</translation>
    </message>
    <message>
        <source>three.js gives all instances of a mesh one geometric transform; make unique meshes of: %1</source>
        <translation>three.js gibt allen Instanzen eines Meshes dieselbe geometrische Transformation. Bitte in eigene Meshes umwandeln: %1</translation>
    </message>
    <message>
        <source>Godot 3 bends all instances of a mesh by one skin; make unique meshes of: %1</source>
        <translation>Godot 3 verformt alle Instanzen eines Meshes mit demselben Skin. Bitte in eigene Meshes umwandeln: %1</translation>
    </message>
    <message>
        <source>three.js misplaces a skinned mesh that was moved after binding; bind again where it rests: %1</source>
        <translation>three.js versetzt ein Mesh mit Skin, das nach dem Binden verschoben wurde. Bitte in der Ruhelage neu binden: %1</translation>
    </message>
    <message>
        <source>The engine starts blend shapes at 0, and the shapes are for the file&apos;s weights; set those in the game for: %1</source>
        <translation>Die Engine beginnt Blend-Shapes bei 0, die Formen gelten aber für die Gewichte der Datei. Bitte diese im Spiel setzen für: %1</translation>
    </message>
    <message>
        <source>The import may inherit scale otherwise than the file says; apply the scale of the nodes above: %1</source>
        <translation>Der Import vererbt die Skalierung womöglich anders, als die Datei angibt. Bitte die Skalierung der Knoten anwenden, die hierüber liegen: %1</translation>
    </message>
    <message>
        <source>Blender passes a geometric transform on to children; reset the pivots of the nodes above: %1</source>
        <translation>Blender gibt eine geometrische Transformation an Kindknoten weiter. Bitte die Drehpunkte der Knoten zurücksetzen, die hierüber liegen: %1</translation>
    </message>
    <message>
        <source>The engine may not find these parts, whose nodes have empty or repeated names: %1</source>
        <translation>Die Engine findet diese Teile womöglich nicht, da ihre Knoten leere oder doppelte Namen haben: %1</translation>
    </message>
    <message>
        <source>This format cannot say that these parts move with joints: %1</source>
        <translation>Dieses Format kann nicht ausdrücken, dass diese Teile Gelenken folgen: %1</translation>
    </message>
    <message>
        <source>The shapes are for several meshes, and Unreal takes collision for only one mesh of an FBX file.</source>
        <translation>Die Formen gehören zu mehreren Meshes, und Unreal übernimmt die Kollision nur für ein Mesh je FBX-Datei.</translation>
    </message>
    <message>
        <source>This format expects one part for each mesh, but these are merged: %1</source>
        <translation>Dieses Format erwartet ein Teil je Mesh, aber diese sind vereint: %1</translation>
    </message>
    <message>
        <source>Godot Physics misjudges rays at shapes with a radius under 3.2 mm. Thicken them, or use Jolt in Godot 4: %1</source>
        <translation>Godot Physics erkennt Treffer auf Formen mit einem Radius unter 3,2 mm falsch. Bitte verdicken oder in Godot 4 Jolt verwenden: %1</translation>
    </message>
    <message>
        <source>The spheres that stand in for very thin capsules are more than 5% too wide: %1</source>
        <translation>Die Kugeln, die sehr dünne Kapseln ersetzen, sind um mehr als 5 % zu breit: %1</translation>
    </message>
    <message>
        <source>This format cannot hold zones: %1</source>
        <translation>Dieses Format kann keine Zonen speichern: %1</translation>
    </message>
    <message>
        <source>This format cannot hold properties: %1</source>
        <translation>Dieses Format kann keine Eigenschaften speichern: %1</translation>
    </message>
    <message>
        <source>Capsules become rows of spheres in this format: %1</source>
        <translation>Kapseln werden in diesem Format zu Kugelreihen: %1</translation>
    </message>
    <message>
        <source>These parts go by the names of their meshes in this format: %1</source>
        <translation>Diese Teile tragen in diesem Format die Namen ihrer Meshes: %1</translation>
    </message>
    <message>
        <source>Names changed to suit this format: %1</source>
        <translation>An dieses Format angepasste Namen: %1</translation>
    </message>
    <message>
        <source>This format cannot hold the names of shapes: %1</source>
        <translation>Dieses Format kann die Namen von Formen nicht speichern: %1</translation>
    </message>
    <message>
        <source>This format cannot hold the colours of shapes: %1</source>
        <translation>Dieses Format kann die Farben von Formen nicht speichern: %1</translation>
    </message>
    <message>
        <source>Disabled parts are left out: %1</source>
        <translation>Deaktivierte Teile entfallen: %1</translation>
    </message>
    <message>
        <source>C++ header</source>
        <translation>C++-Header</translation>
    </message>
    <message>
        <source>C# for XNA, MonoGame and FNA</source>
        <translation>C# für XNA, MonoGame und FNA</translation>
    </message>
    <message>
        <source>Godot %1 scene</source>
        <translation>Szene für Godot %1</translation>
    </message>
    <message>
        <source>JavaScript module, also for three.js</source>
        <translation>JavaScript-Modul, auch für three.js</translation>
    </message>
    <message>
        <source>JSON, in model space</source>
        <translation>JSON, im Modellraum</translation>
    </message>
    <message>
        <source>MeshInfo XML</source>
        <translation>MeshInfo-XML</translation>
    </message>
    <message>
        <source>Unity editor script</source>
        <translation>Unity-Editorskript</translation>
    </message>
    <message>
        <source>Its meshes: %1</source>
        <translation>Seine Meshes: %1</translation>
    </message>
    <message>
        <source>Lists of spheres: %1, but meshes in the model: %2.</source>
        <translation>Kugellisten: %1, aber Meshes im Modell: %2.</translation>
    </message>
    <message>
        <source>The arrays go by position, but the model has its mesh “%1” at another one.</source>
        <translation>Die Arrays zählen nach Position, aber das Mesh „%1“ steht im Modell an einer anderen.</translation>
    </message>
    <message>
        <source>The model has no mesh called “%1”.</source>
        <translation>Das Modell hat kein Mesh namens „%1“.</translation>
    </message>
    <message>
        <source>The mesh “%1” is named more often than the model has it (%2).</source>
        <translation>Das Mesh „%1“ wird öfter genannt, als das Modell es hat (%2).</translation>
    </message>
    <message>
        <source>%1 is not mentioned, and keeps its spheres.</source>
        <translation>%1 wird nicht genannt und behält seine Kugeln.</translation>
    </message>
    <message>
        <source>The scaleModifier %1 is ignored, since percentages do not depend on it.</source>
        <translation>Der scaleModifier %1 wird ignoriert, da die Prozentwerte nicht davon abhängen.</translation>
    </message>
    <message>
        <source>It holds the conflict markers of an unfinished merge.</source>
        <translation>Sie enthält die Konfliktmarken eines unfertigen Merges.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>Die Datei ist größer als %1 MiB.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Die Datei existiert nicht.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is neither a C# Vector4[][] array nor MeshInfo XML.</source>
        <translation>Das ist weder ein C#-Array Vector4[][] noch MeshInfo-XML.</translation>
    </message>
    <message>
        <source>It describes more than one model. Import one at a time.</source>
        <translation>Sie beschreibt mehr als ein Modell. Bitte einzeln importieren.</translation>
    </message>
    <message>
        <source>Expected a finite number, found %1.</source>
        <translation>Endliche Zahl erwartet, %1 gefunden.</translation>
    </message>
    <message>
        <source>Expected a number above 0, found %1.</source>
        <translation>Zahl über 0 erwartet, %1 gefunden.</translation>
    </message>
    <message>
        <source>“%1” is not a known colour.</source>
        <translation>„%1“ ist keine bekannte Farbe.</translation>
    </message>
    <message>
        <source>Expected “%1”, found the end of the text.</source>
        <translation>„%1“ erwartet, aber der Text ist zu Ende.</translation>
    </message>
    <message>
        <source>Expected “%1”, found “%2”.</source>
        <translation>„%1“ erwartet, „%2“ gefunden.</translation>
    </message>
    <message>
        <source>It has more than %1 parts.</source>
        <translation>Sie hat mehr als %1 Teile.</translation>
    </message>
    <message>
        <source>It has more than %1 spheres.</source>
        <translation>Sie hat mehr als %1 Kugeln.</translation>
    </message>
    <message>
        <source>Names or colours: %1, but lists of spheres: %2.</source>
        <translation>Namen oder Farben: %1, aber Kugellisten: %2.</translation>
    </message>
    <message>
        <source>This is not valid XML: %1</source>
        <translation>Das ist kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>The attribute “%1” is missing.</source>
        <translation>Das Attribut „%1“ fehlt.</translation>
    </message>
    <message>
        <source>The comma in %1 could mark decimals or thousands.</source>
        <translation>Das Komma in %1 kann Dezimalstellen oder Tausender abtrennen.</translation>
    </message>
    <message>
        <source>SphereFit does not read this format. Export it as glTF, FBX or OBJ.</source>
        <translation>SphereFit liest dieses Format nicht. Bitte als glTF, FBX oder OBJ exportieren.</translation>
    </message>
    <message>
        <source>The model is damaged or incomplete: %1</source>
        <translation>Das Modell ist beschädigt oder unvollständig: %1</translation>
    </message>
    <message>
        <source>The model needs the glTF extension %1. Export it without that.</source>
        <translation>Das Modell braucht die glTF-Erweiterung %1. Bitte ohne sie exportieren.</translation>
    </message>
    <message>
        <source>The model has no triangles.</source>
        <translation>Das Modell hat keine Dreiecke.</translation>
    </message>
    <message>
        <source>The file is cut short. Export or copy it again.</source>
        <translation>Die Datei ist abgeschnitten. Bitte erneut exportieren oder kopieren.</translation>
    </message>
    <message>
        <source>The model needs the file %1, which is not beside it.</source>
        <translation>Das Modell braucht die Datei %1, die nicht daneben liegt.</translation>
    </message>
    <message>
        <source>The file is only a Git LFS pointer. Run “git lfs pull” to fetch it.</source>
        <translation>Die Datei ist nur ein Git-LFS-Verweis. Holen Sie sie mit „git lfs pull“.</translation>
    </message>
    <message>
        <source>The model needs the file %1, which is only a Git LFS pointer. Run “git lfs pull” to fetch it.</source>
        <translation>Das Modell braucht die Datei %1, die nur ein Git-LFS-Verweis ist. Holen Sie sie mit „git lfs pull“.</translation>
    </message>
    <message>
        <source>Every triangle is collapsed or has invalid corners. Look for a scale of 0, or move the model to the origin.</source>
        <translation>Jedes Dreieck ist entartet oder hat ungültige Ecken. Suchen Sie nach einer Skalierung von 0 oder schieben Sie das Modell zum Ursprung.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>The model has more than %1 triangles. Export a simpler one.</source>
        <translation>Das Modell hat mehr als %1 Dreiecke. Bitte ein einfacheres exportieren.</translation>
    </message>
    <message>
        <source>The model has more than %1 parts. Join some of its meshes.</source>
        <translation>Das Modell hat mehr als %1 Teile. Bitte einige Meshes verbinden.</translation>
    </message>
    <message>
        <source>The model’s nodes are nested more than %1 levels deep.</source>
        <translation>Die Knoten des Modells sind mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>Reading it takes more than %1 MiB of memory. It is damaged or too large.</source>
        <translation>Das Lesen braucht mehr als %1 MiB Speicher. Die Datei ist beschädigt oder zu groß.</translation>
    </message>
    <message>
        <source>Reading it takes more than %1 s. It is damaged or too large.</source>
        <translation>Das Lesen dauert länger als %1 s. Die Datei ist beschädigt oder zu groß.</translation>
    </message>
    <message>
        <source>The importer crashed on it. It is probably damaged or half written: export it again.</source>
        <translation>Der Importer ist daran abgestürzt. Die Datei ist wohl beschädigt oder halb geschrieben: Bitte erneut exportieren.</translation>
    </message>
    <message>
        <source>The program that reads models cannot be started: %1</source>
        <translation>Das Programm, das Modelle liest, lässt sich nicht starten: %1</translation>
    </message>
    <message>
        <source>FBX %1 is too old. Export it as FBX 2011 or later, or convert it with Autodesk’s FBX Converter.</source>
        <translation>FBX %1 ist zu alt. Bitte als FBX 2011 oder neuer exportieren oder mit Autodesks FBX Converter umwandeln.</translation>
    </message>
    <message>
        <source>SphereFit cannot read this file (%1). Export it as glTF or FBX.</source>
        <translation>SphereFit kann diese Datei nicht lesen (%1). Bitte als glTF oder FBX exportieren.</translation>
    </message>
    <message>
        <source>The file holds only animation. Open its character and drop this file on it, or use --clips-from.</source>
        <translation>Die Datei enthält nur Animation. Bitte die Figur öffnen und diese Datei darauf ziehen oder --clips-from verwenden.</translation>
    </message>
    <message>
        <source>The file has no clips that move a joint or a node.</source>
        <translation>Die Datei hat keine Clips, die ein Gelenk oder einen Knoten bewegen.</translation>
    </message>
    <message>
        <source>Its clips are for another skeleton. The model does not have: %1.</source>
        <translation>Ihre Clips gehören zu einem anderen Skelett. Dem Modell fehlen: %1.</translation>
    </message>
    <message>
        <source>Its clips are for another skeleton, whose joints have the same names but other axes (%1). Export both from one rig.</source>
        <translation>Ihre Clips gehören zu einem anderen Skelett, dessen Gelenke gleich heißen, aber andere Achsen haben (%1). Bitte beide aus demselben Rig exportieren.</translation>
    </message>
    <message>
        <source>Loading was cancelled.</source>
        <translation>Das Laden wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Points and lines left out: %1.</source>
        <translation>Ausgelassene Punkte und Linien: %1.</translation>
    </message>
    <message>
        <source>Triangles without an area left out: %1.</source>
        <translation>Ausgelassene Dreiecke ohne Fläche: %1.</translation>
    </message>
    <message>
        <source>Triangles with invalid corners left out: %1.</source>
        <translation>Ausgelassene Dreiecke mit ungültigen Ecken: %1.</translation>
    </message>
    <message>
        <source>Meshes without faces left out: %1.</source>
        <translation>Ausgelassene Meshes ohne Flächen: %1.</translation>
    </message>
    <message>
        <source>The model is so far from the origin that it loses detail. Move it closer.</source>
        <translation>Das Modell liegt so weit vom Ursprung, dass es Details verliert. Bitte näher heranschieben.</translation>
    </message>
    <message>
        <source>The material file %1 was not found.</source>
        <translation>Die Materialdatei %1 wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The texture %1 was not found.</source>
        <translation>Die Textur %1 wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Joints that the skin names but the file lacks: %1.</source>
        <translation>Gelenke, die der Skin nennt, die aber in der Datei fehlen: %1.</translation>
    </message>
    <message>
        <source>Skinned vertices that no joint moves: %1.</source>
        <translation>Skin-Vertices, die kein Gelenk bewegt: %1.</translation>
    </message>
    <message>
        <source>The clip %1 moves nothing.</source>
        <translation>Der Clip %1 bewegt nichts.</translation>
    </message>
    <message>
        <source>The clip %1 has morph targets, which are not played.</source>
        <translation>Der Clip %1 hat Morph-Targets, die nicht abgespielt werden.</translation>
    </message>
    <message>
        <source>The texture %1 cannot be decoded. Save it as PNG.</source>
        <translation>Die Textur %1 lässt sich nicht dekodieren. Bitte als PNG speichern.</translation>
    </message>
    <message>
        <source>Joints that are in only one of the model and %1: %2.</source>
        <translation>Gelenke, die nur im Modell oder nur in %1 vorkommen: %2.</translation>
    </message>
    <message>
        <source>%1 was made for other proportions. The model keeps its own bone lengths.</source>
        <translation>%1 wurde für andere Proportionen erstellt. Das Modell behält seine Knochenlängen.</translation>
    </message>
    <message>
        <source>The clip %1 is played only roughly. Bake the animation into one layer, on this skeleton.</source>
        <translation>Der Clip %1 wird nur näherungsweise abgespielt. Bitte die Animation auf diesem Skelett in eine Ebene backen.</translation>
    </message>
    <message>
        <source>Constraints are not played. Bake the animation of: %1.</source>
        <translation>Constraints werden nicht abgespielt. Bitte die Animation backen für: %1.</translation>
    </message>
    <message>
        <source>Dual quaternion skinning is played as linear, so bent joints look thinner. Export with linear skinning: %1.</source>
        <translation>Dual-Quaternion-Skinning wird linear abgespielt, daher wirken gebeugte Gelenke dünner. Bitte mit linearem Skinning exportieren: %1.</translation>
    </message>
    <message>
        <source>Vertex caches and second skins are not played. Bake the animation to the joints of one skin: %1.</source>
        <translation>Vertex-Caches und zweite Skins werden nicht abgespielt. Bitte die Animation auf die Gelenke eines Skins backen: %1.</translation>
    </message>
    <message>
        <source>NURBS and patches are left out. Convert them to polygons: %1.</source>
        <translation>NURBS und Patches werden ausgelassen. Bitte in Polygone umwandeln: %1.</translation>
    </message>
    <message>
        <source>Hidden meshes, which start disabled: %1.</source>
        <translation>Ausgeblendete Meshes, die anfangs deaktiviert sind: %1.</translation>
    </message>
    <message>
        <source>Wholly transparent meshes, which start disabled: %1.</source>
        <translation>Ganz durchsichtige Meshes, die anfangs deaktiviert sind: %1.</translation>
    </message>
    <message>
        <source>LODs beyond the first, which start disabled: %1.</source>
        <translation>LODs nach dem ersten, die anfangs deaktiviert sind: %1.</translation>
    </message>
    <message>
        <source>Collision proxies, which start disabled: %1.</source>
        <translation>Kollisionshüllen, die anfangs deaktiviert sind: %1.</translation>
    </message>
    <message>
        <source>Hidden meshes, LODs and collision proxies that share joints with what is seen are left out: %1.</source>
        <translation>Ausgeblendete Meshes, LODs und Kollisionshüllen, die Gelenke mit Sichtbarem teilen, werden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Only the default scene is read. Scenes left out: %1.</source>
        <translation>Nur die Standardszene wird gelesen. Ausgelassene Szenen: %1.</translation>
    </message>
    <message>
        <source>Its %1 frames of vertex animation are not played. Only the first is read.</source>
        <translation>Die %1 Frames der Vertex-Animation werden nicht abgespielt. Nur der erste wird gelesen.</translation>
    </message>
    <message>
        <source>Its rig and animation are not read in this format. Export it as glTF or FBX.</source>
        <translation>Rig und Animation werden in diesem Format nicht gelesen. Bitte als glTF oder FBX exportieren.</translation>
    </message>
    <message>
        <source>This SphereFit has no format “%1”.</source>
        <translation>Dieses SphereFit kennt kein Format „%1“.</translation>
    </message>
    <message>
        <source>So nothing tells whether the spec is stale.</source>
        <translation>Daher lässt sich nicht sagen, ob die Spec veraltet ist.</translation>
    </message>
    <message>
        <source>The file that was there is kept as %1.</source>
        <translation>Die bisherige Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>The swivel of %1 is left out: it needs a pivot, an axis that is not 0, and a rising range within 360 degrees of 0.</source>
        <translation>Das Drehgelenk von %1 entfällt: Es braucht einen Drehpunkt, eine Achse ungleich 0 und einen steigenden Bereich zwischen −360 und 360 Grad.</translation>
    </message>
    <message>
        <source>The swivel of %1 is left out: the part has no node in the model.</source>
        <translation>Das Drehgelenk von %1 entfällt: Das Teil hat keinen Knoten im Modell.</translation>
    </message>
    <message>
        <source>The swivel of %1 has a rider that is not in the model: %2.</source>
        <translation>Das Drehgelenk von %1 nimmt etwas mit, das nicht im Modell ist: %2.</translation>
    </message>
    <message>
        <source>Even %1 spheres reach only %2 agreement.</source>
        <translation>Selbst %1 Kugeln erreichen nur %2 Übereinstimmung.</translation>
    </message>
    <message>
        <source>It is fitted without these clips, which it lacks: %1.</source>
        <translation>Es wird ohne diese Clips eingepasst, die ihm fehlen: %1.</translation>
    </message>
    <message>
        <source>It is fitted without these parts, which it lacks: %1.</source>
        <translation>Es wird ohne diese Teile eingepasst, die ihm fehlen: %1.</translation>
    </message>
    <message>
        <source>Cover does not hold in the clip %1: a joint is scaled to nothing there, or all of a part&apos;s spheres are locked.</source>
        <translation>Im Clip %1 ist nicht alles umhüllt: Dort ist ein Gelenk auf null skaliert, oder alle Kugeln eines Teils sind gesperrt.</translation>
    </message>
    <message>
        <source>Cover is proved for the rest pose and %1 sampled poses. Between them a surface may peek out.</source>
        <translation>Die Umhüllung ist für die Ruhepose und %1 Stichproben-Posen bewiesen. Dazwischen kann eine Fläche herausragen.</translation>
    </message>
    <message numerus="yes">
        <source>The fit kept %n weak points: shapes with a zone or properties of their own.</source>
        <comment>The fit kept %n weak point: a shape with a zone or properties of its own.</comment>
        <translation>
            <numerusform>Beim Einpassen blieb %n Schwachstelle erhalten: eine Form mit eigener Zone oder eigenen Eigenschaften.</numerusform>
            <numerusform>Beim Einpassen blieben %n Schwachstellen erhalten: Formen mit eigener Zone oder eigenen Eigenschaften.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clip %1 moves the meshes of the merged part %2 apart, and its spheres cannot follow them all.</source>
        <translation>Der Clip %1 bewegt die Meshes des vereinten Teils %2 auseinander, und die Kugeln können nicht allen folgen.</translation>
    </message>
    <message>
        <source>The spec asks to export to %1, outside its project.</source>
        <translation>Die Spec will nach %1 exportieren, außerhalb ihres Projekts.</translation>
    </message>
    <message>
        <source>The spec asks to export to %1, which is hidden.</source>
        <translation>Die Spec will nach %1 exportieren, an einen versteckten Ort.</translation>
    </message>
    <message>
        <source>The spec asks to export to %1, whose extension is not its format&apos;s.</source>
        <translation>Die Spec will nach %1 exportieren; die Endung passt nicht zum Format.</translation>
    </message>
    <message>
        <source>This is a model or part of one, which SphereFit never replaces.</source>
        <translation>Das ist ein Modell oder ein Teil davon, das SphereFit nie ersetzt.</translation>
    </message>
    <message>
        <source>This is a spec, which an export never replaces.</source>
        <translation>Das ist eine Spec, die ein Export nie ersetzt.</translation>
    </message>
    <message>
        <source>This is what the new file is made from. Name another file.</source>
        <translation>Daraus wird die neue Datei erzeugt. Nennen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>%1 is the export that %2 keeps. Give one of them another file.</source>
        <translation>%1 ist der Export, der in %2 vermerkt ist. Geben Sie einer der beiden Specs eine andere Datei.</translation>
    </message>
    <message>
        <source>The export would replace %1, which is no export of SphereFit&apos;s.</source>
        <translation>Der Export würde %1 ersetzen, das kein Export von SphereFit ist.</translation>
    </message>
    <message>
        <source>zones (%1)</source>
        <translation>Zonen (%1)</translation>
    </message>
    <message>
        <source>properties (%1)</source>
        <translation>Eigenschaften (%1)</translation>
    </message>
    <message>
        <source>keys (%1)</source>
        <translation>Schlüssel (%1)</translation>
    </message>
    <message>
        <source>settings of parts (%1)</source>
        <translation>Einstellungen von Teilen (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%n shapes with work by hand</source>
        <comment>%n shape with work by hand</comment>
        <translation>
            <numerusform>%n von Hand bearbeitete Form</numerusform>
            <numerusform>%n von Hand bearbeitete Formen</numerusform>
        </translation>
    </message>
    <message>
        <source>The spec names no model.</source>
        <translation>Die Spec nennt kein Modell.</translation>
    </message>
    <message>
        <source>Its model %1 cannot be read. %2</source>
        <translation>Ihr Modell %1 ist nicht lesbar. %2</translation>
    </message>
    <message>
        <source>The exports stay those of %1.</source>
        <translation>Die Exporte bleiben bei %1.</translation>
    </message>
    <message>
        <source>%1 could not be read as a spec.</source>
        <translation>%1 ließ sich nicht als Spec lesen.</translation>
    </message>
    <message>
        <source>This changes or drops %1.</source>
        <translation>Dabei wird geändert oder verworfen: %1.</translation>
    </message>
    <message>
        <source>It is now a version %1 spec. A game that loads it needs a runtime that reads that version.</source>
        <translation>Die Spec hat jetzt Version %1. Ein Spiel, das sie lädt, braucht eine Laufzeitbibliothek, die diese Version liest.</translation>
    </message>
    <message>
        <source>Your own keys that SphereFit uses too are now called %1.</source>
        <translation>Eigene Schlüssel, die auch SphereFit verwendet, heißen jetzt %1.</translation>
    </message>
    <message>
        <source>Something else has changed %1 on disk.</source>
        <translation>Ein anderes Programm hat die Datei %1 geändert.</translation>
    </message>
    <message>
        <source>%1 is the spec of another model, which would be left without one.</source>
        <translation>%1 ist die Spec eines anderen Modells, das dann keine mehr hätte.</translation>
    </message>
    <message>
        <source>%1 holds comments, which saving would drop.</source>
        <translation>%1 enthält Kommentare, die beim Speichern verloren gingen.</translation>
    </message>
    <message>
        <source>It stays, and the result is in %1.</source>
        <translation>Sie bleibt, und das Ergebnis steht in %1.</translation>
    </message>
    <message>
        <source>The old spec is kept as %1.</source>
        <translation>Die alte Spec bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>%1 has no counterpart, so its shapes went to %2: %3.</source>
        <translation>%1 hat kein Gegenstück, daher gingen seine Formen an %2: %3.</translation>
    </message>
    <message>
        <source>The swivels of these parts are left out: %1.</source>
        <translation>Die Drehgelenke dieser Teile entfallen: %1.</translation>
    </message>
    <message>
        <source>New parts: %1.</source>
        <translation>Neue Teile: %1.</translation>
    </message>
    <message>
        <source>Matched by place, not by name: %1.</source>
        <translation>Nach Lage statt nach Namen zugeordnet: %1.</translation>
    </message>
    <message>
        <source>Left out, with no counterpart and no shape that collides: %1.</source>
        <translation>Entfallen, da ohne Gegenstück und ohne kollidierende Form: %1.</translation>
    </message>
    <message>
        <source>The export %1 is left out: its scale or rotation may not suit this model.</source>
        <translation>Der Export %1 entfällt: Sein Maßstab oder seine Drehung passt womöglich nicht zu diesem Modell.</translation>
    </message>
    <message>
        <source>This model has no spec.</source>
        <translation>Dieses Modell hat keine Spec.</translation>
    </message>
    <message>
        <source>It is applied as an update would leave it.</source>
        <translation>Sie wird so angewendet, wie sie nach dem Aktualisieren wäre.</translation>
    </message>
    <message>
        <source>The model has changed.</source>
        <translation>Das Modell hat sich geändert.</translation>
    </message>
    <message>
        <source>The spheres kept their percentages.</source>
        <translation>Die Kugeln haben ihre Prozentwerte behalten.</translation>
    </message>
    <message>
        <source>The spheres stayed in place.</source>
        <translation>Die Kugeln sind an ihrem Platz geblieben.</translation>
    </message>
    <message numerus="yes">
        <source>The spheres of %n parts stayed where they were, as after an applied transform.</source>
        <comment>The spheres of %n part stayed where they were, as after an applied transform.</comment>
        <translation>
            <numerusform>Die Kugeln von %n Teil blieben an ihrem Ort, wie nach einer angewendeten Transformation.</numerusform>
            <numerusform>Die Kugeln von %n Teilen blieben an ihrem Ort, wie nach einer angewendeten Transformation.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The spheres of %n parts moved with their nodes.</source>
        <comment>The spheres of %n part moved with its node.</comment>
        <translation>
            <numerusform>Die Kugeln von %n Teil sind seinem Knoten gefolgt.</numerusform>
            <numerusform>Die Kugeln von %n Teilen sind ihren Knoten gefolgt.</numerusform>
        </translation>
    </message>
    <message>
        <source>They fit badly now, with %1 agreement.</source>
        <translation>Sie passen jetzt schlecht, mit %1 Übereinstimmung.</translation>
    </message>
    <message>
        <source>Agreement is %1.</source>
        <translation>Die Übereinstimmung beträgt %1.</translation>
    </message>
    <message>
        <source>These parts have found their renamed nodes: %1.</source>
        <translation>Diese Teile haben ihre umbenannten Knoten gefunden: %1.</translation>
    </message>
    <message>
        <source>These parts keep their spheres, but are disabled while their meshes are gone: %1.</source>
        <translation>Diese Teile behalten ihre Kugeln, sind aber deaktiviert, solange ihre Meshes fehlen: %1.</translation>
    </message>
    <message>
        <source>The meshes of these parts are back: %1.</source>
        <translation>Die Meshes dieser Teile sind wieder da: %1.</translation>
    </message>
    <message>
        <source>The node of %1 is gone, so it now moves with %2.</source>
        <translation>Der Knoten von %1 fehlt, daher folgt das Teil jetzt %2.</translation>
    </message>
    <message>
        <source>The spec is stale: its model has changed.</source>
        <translation>Die Spec ist veraltet: Ihr Modell hat sich geändert.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>Das ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <translation>Sie ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>The key “%1” stands twice.</source>
        <translation>Der Schlüssel „%1“ steht doppelt.</translation>
    </message>
    <message>
        <source>This is not a SphereFit spec: it has no “format”: “spherefit”.</source>
        <translation>Das ist keine SphereFit-Spec: Es fehlt „format“: „spherefit“.</translation>
    </message>
    <message>
        <source>Format version %1 needs a newer SphereFit; this one reads up to version %2.</source>
        <translation>Formatversion %1 braucht ein neueres SphereFit; dieses liest bis Version %2.</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>Der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>Expected an object, found %1.</source>
        <translation>Objekt erwartet, %1 gefunden.</translation>
    </message>
    <message>
        <source>Expected a list, found %1.</source>
        <translation>Liste erwartet, %1 gefunden.</translation>
    </message>
    <message>
        <source>Expected text in quotes, found %1.</source>
        <translation>Text in Anführungszeichen erwartet, %1 gefunden.</translation>
    </message>
    <message>
        <source>Expected true or false, found %1.</source>
        <translation>true oder false erwartet, %1 gefunden.</translation>
    </message>
    <message>
        <source>Expected a list of %1 numbers.</source>
        <translation>Liste aus %1 Zahlen erwartet.</translation>
    </message>
    <message>
        <source>Expected a colour such as #ff8800, found %1.</source>
        <translation>Farbe wie #ff8800 erwartet, %1 gefunden.</translation>
    </message>
    <message>
        <source>A property is a number, text, true, false or null, not %1.</source>
        <translation>Eine Eigenschaft ist Zahl, Text, true, false oder null, nicht %1.</translation>
    </message>
    <message>
        <source>Expected one of: %1</source>
        <translation>Erwartet wird eines von: %1</translation>
    </message>
    <message>
        <source>The text is not Unicode here. Save the file as UTF-8.</source>
        <translation>Der Text ist hier kein Unicode. Bitte die Datei als UTF-8 speichern.</translation>
    </message>
    <message>
        <source>This is a Git conflict marker. Finish the merge first.</source>
        <translation>Das ist eine Git-Konfliktmarke. Bitte erst den Merge abschließen.</translation>
    </message>
    <message>
        <source>An object has more than %1 keys.</source>
        <translation>Ein Objekt hat mehr als %1 Schlüssel.</translation>
    </message>
    <message>
        <source>It has more than %1 values.</source>
        <translation>Sie hat mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>The zone “%1” is not in its list of zones.</source>
        <translation>Die Zone „%1“ steht nicht in ihrer Liste der Zonen.</translation>
    </message>
    <message>
        <source>Two zones are named “%1”.</source>
        <translation>Zwei Zonen heißen „%1“.</translation>
    </message>
    <message>
        <source>head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>neck</source>
        <translation>Hals</translation>
    </message>
    <message>
        <source>chest</source>
        <translation>Brust</translation>
    </message>
    <message>
        <source>belly</source>
        <translation>Bauch</translation>
    </message>
    <message>
        <source>pelvis</source>
        <translation>Becken</translation>
    </message>
    <message>
        <source>upper arm</source>
        <translation>Oberarm</translation>
    </message>
    <message>
        <source>forearm</source>
        <translation>Unterarm</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>thigh</source>
        <translation>Oberschenkel</translation>
    </message>
    <message>
        <source>upper leg</source>
        <translation>Oberschenkel</translation>
    </message>
    <message>
        <source>shin</source>
        <translation>Unterschenkel</translation>
    </message>
    <message>
        <source>lower leg</source>
        <translation>Unterschenkel</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>wing</source>
        <translation>Flügel</translation>
    </message>
    <message>
        <source>tail</source>
        <translation>Schwanz</translation>
    </message>
    <message>
        <source>front %1</source>
        <translation>%1 vorn</translation>
    </message>
    <message>
        <source>hind %1</source>
        <translation>%1 hinten</translation>
    </message>
    <message>
        <source>left %1</source>
        <translation>%1 links</translation>
    </message>
    <message>
        <source>right %1</source>
        <translation>%1 rechts</translation>
    </message>
    <message>
        <source>The body comes first, and the budget leaves this gear bare: %1.</source>
        <translation>Der Körper geht vor, und das Budget lässt diese Ausrüstung ohne Formen: %1.</translation>
    </message>
    <message>
        <source>Left out, since this skin lacks their meshes: %1.</source>
        <translation>Weggelassen, da diesem Skin ihre Meshes fehlen: %1.</translation>
    </message>
    <message>
        <source>It is no skin for %1: that needs joints of the same names and rest pose.</source>
        <translation>Das ist kein Skin für %1: Dazu müssen die Gelenke gleich heißen und dieselbe Ruhepose haben.</translation>
    </message>
    <message>
        <source>There is no mesh “%1”. It has: %2.</source>
        <translation>Es gibt kein Mesh „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>Every mesh would be left out. At least one must count.</source>
        <translation>Alle Meshes würden weggelassen. Mindestens eines muss zählen.</translation>
    </message>
    <message>
        <source>Several bodies lie in one place. %1 counts, and these are left out: %2.</source>
        <translation>Mehrere Körper liegen an derselben Stelle. %1 zählt, diese werden weggelassen: %2.</translation>
    </message>
    <message>
        <source>Several bodies lie in one place, and all count. Leave out all but one: %1.</source>
        <translation>Mehrere Körper liegen an derselben Stelle, und alle zählen. Lassen Sie alle bis auf einen weg: %1.</translation>
    </message>
    <message>
        <source>The spec leaves out meshes that the model does not have: %1.</source>
        <translation>Die Spec lässt Meshes weg, die das Modell nicht hat: %1.</translation>
    </message>
    <message>
        <source>This format holds only spheres, and “%1” in %2 is a box. Turn the boxes into capsules or spheres, or choose another format.</source>
        <translation>Dieses Format kennt nur Kugeln, und „%1“ in %2 ist ein Quader. Wandeln Sie die Quader in Kapseln oder Kugeln um, oder wählen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>glTF shapes, also for Unreal</source>
        <translation>glTF-Formen, auch für Unreal</translation>
    </message>
    <message>
        <source>GLB shapes, also for Unreal</source>
        <translation>GLB-Formen, auch für Unreal</translation>
    </message>
    <message>
        <source>A rotation cannot be all zeros. For no turn, write [0, 0, 0, 1].</source>
        <translation>Eine Drehung darf nicht nur aus Nullen bestehen. Schreiben Sie [0, 0, 0, 1] für keine Drehung.</translation>
    </message>
    <message>
        <source>A shape is a box or a capsule: it cannot have both “box” and “end”.</source>
        <translation>Eine Form ist ein Quader oder eine Kapsel: Sie kann nicht „box“ und „end“ zugleich haben.</translation>
    </message>
    <message>
        <source>At that rate the clip takes over a million ticks.</source>
        <translation>Bei dieser Rate dauert der Clip über eine Million Ticks.</translation>
    </message>
    <message>
        <source>These clips are gone or renamed, so their windows never open: %1.</source>
        <translation>Diese Clips fehlen oder wurden umbenannt, ihre Zeitfenster öffnen sich also nie: %1.</translation>
    </message>
    <message>
        <source>These clips end before a window of theirs does: %1.</source>
        <translation>Diese Clips enden vor einem ihrer Zeitfenster: %1.</translation>
    </message>
    <message>
        <source>These stay parts of their own, since their zones, sets or properties differ: %1.</source>
        <translation>Diese bleiben eigene Teile, da sich ihre Zonen, Gruppen oder Eigenschaften unterscheiden: %1.</translation>
    </message>
    <message>
        <source>With the preset&apos;s sets the spec would have more than %1.</source>
        <translation>Mit den Gruppen der Vorlage hätte die Spec mehr als %1.</translation>
    </message>
    <message>
        <source>The model lacks these clips, so the preset&apos;s windows in them are left out: %1.</source>
        <translation>Dem Modell fehlen diese Clips, daher entfallen die Zeitfenster der Vorlage darin: %1.</translation>
    </message>
    <message>
        <source>In this engine the layer must be from %1 to %2, since hitboxes take three in a row.</source>
        <translation>In dieser Engine muss die Ebene zwischen %1 und %2 liegen, da Hitboxen drei in Folge belegen.</translation>
    </message>
    <message>
        <source>This format cannot switch sets, so it has only the shapes that a bullet hits at first: %1</source>
        <translation>Dieses Format kann keine Gruppen schalten und enthält daher nur die Formen, die ein Geschoss anfangs trifft: %1</translation>
    </message>
    <message>
        <source>Baked clips are in model space, as the spec is. Put a scale or a turn into the game&apos;s world matrix.</source>
        <translation>Gebackene Clips liegen wie die Spec im Modellraum. Skalierung und Drehung gehören in die Weltmatrix des Spiels.</translation>
    </message>
    <message>
        <source>Clips cannot be baked without the model.</source>
        <translation>Ohne das Modell lassen sich keine Clips backen.</translation>
    </message>
    <message>
        <source>%1: %2 s</source>
        <translation>%1: %2 s</translation>
    </message>
    <message>
        <source>The baked clips would take more than %1 MiB, or %2 MiB of memory. Give the spec fewer clip files.</source>
        <translation>Die gebackenen Clips bräuchten mehr als %1 MiB, oder %2 MiB Arbeitsspeicher. Geben Sie der Spec weniger Clip-Dateien.</translation>
    </message>
    <message numerus="yes">
        <source>%n clips, %1 kB</source>
        <comment>%n clip, %1 kB</comment>
        <translation>
            <numerusform>%n Clip, %1 kB</numerusform>
            <numerusform>%n Clips, %1 kB</numerusform>
        </translation>
    </message>
    <message>
        <source>Baked clips, for the runtime</source>
        <translation>Gebackene Clips, für die Laufzeitbibliothek</translation>
    </message>
    <message>
        <source>The script measures Unreal&apos;s import itself, and takes no scale or rotation.</source>
        <translation>Das Skript misst Unreals Import selbst und nimmt weder Skalierung noch Drehung an.</translation>
    </message>
    <message>
        <source>Unreal editor script, for a physics asset</source>
        <translation>Unreal-Editor-Skript, für ein Physics Asset</translation>
    </message>
    <message>
        <source>sets (%1)</source>
        <translation>Gruppen (%1)</translation>
    </message>
    <message>
        <source>windows (%1)</source>
        <translation>Zeitfenster (%1)</translation>
    </message>
    <message>
        <source>The set “%1” is not in its list of sets.</source>
        <translation>Die Gruppe „%1“ steht nicht in der Liste der Gruppen.</translation>
    </message>
    <message>
        <source>Two sets are named “%1”.</source>
        <translation>Zwei Gruppen heißen „%1“.</translation>
    </message>
    <message>
        <source>It has more than %1 sets.</source>
        <translation>Sie hat mehr als %1 Gruppen.</translation>
    </message>
    <message>
        <source>It has more than %1 windows.</source>
        <translation>Sie hat mehr als %1 Zeitfenster.</translation>
    </message>
    <message>
        <source>The window runs backwards: “to” lies before “from”.</source>
        <translation>Das Zeitfenster läuft rückwärts: „to“ liegt vor „from“.</translation>
    </message>
    <message>
        <source>Expected 0 or more, found %1.</source>
        <translation>Erwartet wird 0 oder mehr, gefunden wurde %1.</translation>
    </message>
    <message>
        <source>These are no baked clips. “export --format clips” writes them.</source>
        <translation>Das sind keine gebackenen Clips. „export --format clips“ schreibt sie.</translation>
    </message>
    <message>
        <source>Baked clips of version %1 need a newer SphereFit.</source>
        <translation>Gebackene Clips der Version %1 brauchen ein neueres SphereFit.</translation>
    </message>
    <message>
        <source>The file is cut short. Export it again.</source>
        <translation>Die Datei ist abgeschnitten. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The file is damaged. Export it again.</source>
        <translation>Die Datei ist beschädigt. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>These clips were baked for another spec, or before its shapes changed. They are of “%1”. Export them again.</source>
        <translation>Diese Clips wurden für eine andere Spec gebacken, oder bevor sich ihre Formen änderten. Sie gehören zu „%1“. Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The clips would take more than %1 MiB of memory.</source>
        <translation>Die Clips bräuchten mehr als %1 MiB Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>Its sets and windows do not count until its “version” is 3.</source>
        <translation>Ihre Gruppen und Zeitfenster zählen erst, wenn ihre „version“ 3 ist.</translation>
    </message>
    <message>
        <source>These keys of sets or windows do nothing: %1. The game&apos;s data goes under “properties”, and your own under “extras”.</source>
        <translation>Diese Schlüssel von Gruppen oder Zeitfenstern bewirken nichts: %1. Daten des Spiels gehören unter „properties“, eigene unter „extras“.</translation>
    </message>
    <message>
        <source>These attacks or blocks have no shape: %1.</source>
        <translation>Diese Angriffe oder Blöcke haben keine Form: %1.</translation>
    </message>
    <message>
        <source>Parts have new names, which your game may ask for: %1.</source>
        <translation>Teile haben neue Namen, nach denen Ihr Spiel vielleicht fragt: %1.</translation>
    </message>
    <message>
        <source>The budget is too small to hold this gear to the gap limit: %1.</source>
        <translation>Das Budget ist zu klein, um bei dieser Ausrüstung die max. Lücke einzuhalten: %1.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Add sphere</source>
        <translation>Kugel hinzufügen</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>Radius %1</translation>
    </message>
    <message>
        <source>Add chain</source>
        <translation>Kette hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n sphere(s), scroll for more or fewer</source>
        <translation>
            <numerusform>%n Kugel, scrollen für mehr oder weniger</numerusform>
            <numerusform>%n Kugeln, scrollen für mehr oder weniger</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the model to add a sphere as thick as the mesh there. Drag to size it yourself.</source>
        <translation>Ein Klick auf das Modell setzt eine Kugel, so dick wie das Mesh dort. Ziehen bestimmt die Größe.</translation>
    </message>
    <message>
        <source>Drag along a wing or a barrel to lay a row of spheres. Scroll while dragging for more or fewer.</source>
        <translation>Entlang eines Flügels oder Rohrs ziehen legt eine Kugelreihe. Scrollen ändert dabei die Anzahl.</translation>
    </message>
    <message>
        <source>Autosave is not working, so save often.</source>
        <translation>Die automatische Sicherung funktioniert nicht. Bitte oft speichern.</translation>
    </message>
    <message>
        <source>SphereFit ended unexpectedly. It kept your unsaved work on %1 from %2.</source>
        <translation>SphereFit wurde unerwartet beendet. Die ungespeicherte Arbeit an %1 vom %2 ist erhalten.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>The clipboard holds no spheres.</source>
        <translation>Die Zwischenablage enthält keine Kugeln.</translation>
    </message>
    <message>
        <source>Select the part to paste into.</source>
        <translation>Wählen Sie das Teil, in das eingefügt werden soll.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Sphere %1</source>
        <translation>Kugel %1</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Schrittweise verschieben</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Snap to middle of mesh</source>
        <translation>An der Mesh-Mitte einrasten</translation>
    </message>
    <message>
        <source>Move to part</source>
        <translation>In Teil verschieben</translation>
    </message>
    <message>
        <source>Merge parts</source>
        <translation>Teile vereinen</translation>
    </message>
    <message>
        <source>Reset to default sphere</source>
        <translation>Auf Standardkugel zurücksetzen</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>Abtrennen</translation>
    </message>
    <message>
        <source>Re-assign part</source>
        <translation>Teil neu zuweisen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>Farbe ändern</translation>
    </message>
    <message>
        <source>Enable part</source>
        <translation>Teil aktivieren</translation>
    </message>
    <message>
        <source>Disable part</source>
        <translation>Teil deaktivieren</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Change properties</source>
        <translation>Eigenschaften ändern</translation>
    </message>
    <message>
        <source>Change bullet directions</source>
        <translation>Schussrichtungen ändern</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>front</source>
        <translation>vorn</translation>
    </message>
    <message>
        <source>back</source>
        <translation>hinten</translation>
    </message>
    <message>
        <source>upper</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Refine</source>
        <translation>Verfeinern</translation>
    </message>
    <message>
        <source>Auto-fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht.</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Phantom hit</source>
        <translation>Phantomtreffer</translation>
    </message>
    <message>
        <source>Missed hit</source>
        <translation>Verpasster Treffer</translation>
    </message>
    <message>
        <source>Clean miss</source>
        <translation>Fehlschuss</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Default sphere</source>
        <translation>Standardkugel</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Two fingers orbit · Shift pans · Pinch zooms</source>
        <translation>Zwei Finger drehen · Umschalt schwenkt · Spreizen zoomt</translation>
    </message>
    <message>
        <source>Middle or right drag orbits · Shift pans · Wheel zooms</source>
        <translation>Mittlere/rechte Taste dreht · Umschalt schwenkt · Rad zoomt</translation>
    </message>
    <message>
        <source>Alt+drag orbits · Middle drag pans · Wheel zooms</source>
        <translation>Alt+Ziehen dreht · Mittlere Taste schwenkt · Rad zoomt</translation>
    </message>
    <message>
        <source>Click to fire from the camera, or drag to strafe. Orbit to see where the shots went.</source>
        <translation>Klicken feuert von der Kamera aus, Ziehen feuert dauernd. Drehen Sie die Ansicht, um die Schüsse zu sehen.</translation>
    </message>
    <message>
        <source>Drag either model against the other. Spheres that touch light up.</source>
        <translation>Ziehen Sie ein Modell gegen das andere. Kugeln, die sich berühren, leuchten auf.</translation>
    </message>
    <message>
        <source>Drag the target to move it. The Range panel scales it, spins it and adds a second model.</source>
        <translation>Ziehen bewegt das Ziel. Der Schießstand skaliert es, dreht es und stellt ein zweites Modell dazu.</translation>
    </message>
    <message>
        <source>The spec beside this model cannot be opened.</source>
        <translation>Die Spec neben diesem Modell lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The spec names no model.</source>
        <translation>Die Spec nennt kein Modell.</translation>
    </message>
    <message>
        <source>The spheres are here, but their model is not. Where is it now?</source>
        <translation>Die Kugeln sind da, aber ihr Modell nicht. Wo liegt es jetzt?</translation>
    </message>
    <message>
        <source>Locate model…</source>
        <translation>Modell suchen…</translation>
    </message>
    <message>
        <source>The model changed on disk and cannot be read, so the last good one stays.</source>
        <translation>Die Modelldatei hat sich geändert und ist nicht lesbar, daher bleibt der letzte gute Stand.</translation>
    </message>
    <message>
        <source>Follow the changed model</source>
        <translation>Dem geänderten Modell folgen</translation>
    </message>
    <message>
        <source>Scale them with it</source>
        <translation>Mitskalieren</translation>
    </message>
    <message numerus="yes">
        <source>The mesh of %n part(s) is gone or renamed. The spheres are kept: re-assign them in the inspector.</source>
        <translation>
            <numerusform>Das Mesh von %n Teil fehlt oder heißt anders. Die Kugeln bleiben: Weisen Sie sie im Inspektor neu zu.</numerusform>
            <numerusform>Die Meshes von %n Teilen fehlen oder heißen anders. Die Kugeln bleiben: Weisen Sie sie im Inspektor neu zu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Load from disk</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Sample fighter</source>
        <translation>Beispielflugzeug</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Click a sphere to select it, again for the one behind. Drag a box for several; Shift adds.</source>
        <translation>Klick wählt eine Kugel, ein weiterer die dahinter. Ein Rahmen wählt mehrere, Umschalt ergänzt.</translation>
    </message>
    <message>
        <source>Drag to move, or drag the outline to resize. Ctrl snaps, Esc cancels.</source>
        <translation>Ziehen bewegt, Ziehen am Umriss ändert die Größe. Strg rastet ein, Esc bricht ab.</translation>
    </message>
    <message>
        <source>Drag a ring to turn the selected spheres as a group. Ctrl snaps.</source>
        <translation>Ziehen an einem Ring dreht die gewählten Kugeln als Gruppe. Strg rastet ein.</translation>
    </message>
    <message>
        <source>Drag the ring to scale the group, or an axis to spread it. Ctrl snaps.</source>
        <translation>Der Ring skaliert die Gruppe, eine Achse spreizt sie. Strg rastet ein.</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>Orthografisch</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Perspektive</translation>
    </message>
    <message>
        <source>Agreement by number of spheres</source>
        <translation>Übereinstimmung nach Kugelzahl</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>Wird geschätzt…</translation>
    </message>
    <message numerus="yes">
        <source>%n sphere(s): about %1</source>
        <translation>
            <numerusform>%n Kugel: etwa %1</numerusform>
            <numerusform>%n Kugeln: etwa %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Search commands</source>
        <translation>Befehle suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste in place</source>
        <translation>An gleicher Stelle einfügen</translation>
    </message>
    <message>
        <source>Paste as percentages</source>
        <translation>Als Prozentwerte einfügen</translation>
    </message>
    <message>
        <source>Select all spheres</source>
        <translation>Alle Kugeln auswählen</translation>
    </message>
    <message>
        <source>Cancel or deselect</source>
        <translation>Abbrechen oder abwählen</translation>
    </message>
    <message>
        <source>Improves your spheres in place, and keeps their names and colours.</source>
        <translation>Verbessert Ihre Kugeln an Ort und Stelle und behält Namen und Farben.</translation>
    </message>
    <message>
        <source>Live symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Whatever you do on one side happens on the other too.</source>
        <translation>Was Sie auf einer Seite tun, geschieht auch auf der anderen.</translation>
    </message>
    <message>
        <source>Mirror axis</source>
        <translation>Spiegelachse</translation>
    </message>
    <message>
        <source>Mirror across %1</source>
        <translation>Entlang %1 spiegeln</translation>
    </message>
    <message>
        <source>Mirror to the other side</source>
        <translation>Auf die andere Seite spiegeln</translation>
    </message>
    <message>
        <source>Centre in the mesh</source>
        <translation>Im Mesh zentrieren</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Sperren oder entsperren</translation>
    </message>
    <message>
        <source>Enable or disable parts</source>
        <translation>Teile aktivieren oder deaktivieren</translation>
    </message>
    <message>
        <source>Select, move and resize spheres.</source>
        <translation>Kugeln auswählen, bewegen und in der Größe ändern.</translation>
    </message>
    <message>
        <source>Turn a group of spheres.</source>
        <translation>Eine Gruppe von Kugeln drehen.</translation>
    </message>
    <message>
        <source>Scale or spread a group of spheres.</source>
        <translation>Eine Gruppe von Kugeln skalieren oder spreizen.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Click the model to add a sphere inside it.</source>
        <translation>Ein Klick auf das Modell setzt eine Kugel hinein.</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Drag along a wing or a barrel for a row of spheres.</source>
        <translation>Entlang eines Flügels oder Rohrs ziehen ergibt eine Kugelreihe.</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>Fire bullets, and see what the game will see.</source>
        <translation>Schießen und sehen, was das Spiel sehen wird.</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Schieben</translation>
    </message>
    <message>
        <source>Drag the target, or a second model against it.</source>
        <translation>Das Ziel ziehen, oder ein zweites Modell dagegen.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Drag in steps. Holding Ctrl does the opposite.</source>
        <translation>In Schritten ziehen. Strg kehrt das um.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>What this format cannot hold</source>
        <translation>Was dieses Format nicht aufnehmen kann</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Unit scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Your game&apos;s units in one unit of the model.</source>
        <translation>Einheiten Ihres Spiels je Einheit des Modells.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>Es wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>Die Datei lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Open a model or a spec</source>
        <translation>Modell oder Spec öffnen</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the sample</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Import XNA subdivisions…</source>
        <translation>XNA-Unterteilungen importieren…</translation>
    </message>
    <message>
        <source>From C# arrays or MeshInfo XML. You can also paste them.</source>
        <translation>Aus C#-Arrays oder MeshInfo-XML. Einfügen geht auch.</translation>
    </message>
    <message>
        <source>For Godot, Unity, Unreal, MonoGame or C++.</source>
        <translation>Für Godot, Unity, Unreal, MonoGame oder C++.</translation>
    </message>
    <message>
        <source>Second model</source>
        <translation>Zweites Modell</translation>
    </message>
    <message>
        <source>Add one from a file…</source>
        <translation>Aus einer Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Models and specs</source>
        <translation>Modelle und Specs</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Where is the model?</source>
        <translation>Wo liegt das Modell?</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Save the spec</source>
        <translation>Spec speichern</translation>
    </message>
    <message>
        <source>Specs</source>
        <translation>Specs</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>The spec was not saved.</source>
        <translation>Die Spec wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Spheres</source>
        <translation>Kugeln</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Give the number of spheres, or the agreement that the fewest spheres should reach.</source>
        <translation>Geben Sie die Kugelzahl vor, oder die Übereinstimmung, die möglichst wenige Kugeln erreichen sollen.</translation>
    </message>
    <message>
        <source>From all round</source>
        <translation>Von überall</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>Entlang %1</translation>
    </message>
    <message>
        <source>In the %1 plane</source>
        <translation>In der %1-Ebene</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Annähern</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Umhüllen</translation>
    </message>
    <message>
        <source>Match balances phantom hits against missed ones. Cover never misses: every triangle lies inside its part&apos;s spheres.</source>
        <translation>Annähern wägt Phantomtreffer gegen verpasste ab. Umhüllen verpasst nie: Jedes Dreieck liegt in den Kugeln seines Teils.</translation>
    </message>
    <message>
        <source>Generosity</source>
        <translation>Großzügigkeit</translation>
    </message>
    <message>
        <source>Further right, the spheres grow to miss fewer hits, at the price of more phantom hits.</source>
        <translation>Weiter rechts wachsen die Kugeln und verpassen weniger Treffer, um den Preis von mehr Phantomtreffern.</translation>
    </message>
    <message>
        <source>Gap limit</source>
        <translation>Max. Lücke</translation>
    </message>
    <message>
        <source>How far any surface may stick out of the spheres, as a share of the model&apos;s radius. It keeps wing tips and barrels from going bare.</source>
        <translation>Wie weit eine Fläche aus den Kugeln ragen darf, als Anteil am Modellradius. So bleiben Flügelspitzen und Rohre nicht frei.</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestmöglich</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>For side-on and top-down games: the directions in which bullets fly. The score and the fit respect it, and the spec remembers it.</source>
        <translation>Für Spiele in Seiten- oder Draufsicht: die Richtungen, in die Geschosse fliegen. Wertung und Einpassen beachten sie, und die Spec merkt sie sich.</translation>
    </message>
    <message>
        <source>All clips</source>
        <translation>Alle Clips</translation>
    </message>
    <message>
        <source>This clip</source>
        <translation>Dieser Clip</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>Ruhepose</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>Posen</translation>
    </message>
    <message>
        <source>The fit is judged on poses sampled from these, and chooses each sphere&apos;s joint.</source>
        <translation>Das Einpassen wird an Posen hieraus gemessen und wählt das Gelenk jeder Kugel.</translation>
    </message>
    <message>
        <source>Symmetric across %1</source>
        <translation>Symmetrisch entlang %1</translation>
    </message>
    <message>
        <source>Selected parts only</source>
        <translation>Nur gewählte Teile</translation>
    </message>
    <message>
        <source>Select a sphere or a part to edit its name, colour and numbers.</source>
        <translation>Wählen Sie eine Kugel oder ein Teil, um Name, Farbe und Zahlen zu ändern.</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Other colour…</source>
        <translation>Andere Farbe…</translation>
    </message>
    <message>
        <source>The part&apos;s colour</source>
        <translation>Farbe des Teils</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Locked against auto-fit</source>
        <translation>Beim Einpassen gesperrt</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Enabled: the part collides, and is scored and fitted</source>
        <translation>Aktiv: Das Teil kollidiert, wird gewertet und eingepasst</translation>
    </message>
    <message>
        <source>Gives a folded joint, such as a finger, or a merged mesh a part of its own. Merging parts undoes it.</source>
        <translation>Gibt einem eingerechneten Gelenk, etwa einem Finger, oder einem vereinten Mesh ein eigenes Teil. Vereinen macht das rückgängig.</translation>
    </message>
    <message>
        <source>Re-assign to</source>
        <translation>Neu zuweisen an</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>Its mesh is gone or renamed.</source>
        <translation>Sein Mesh fehlt oder heißt anders.</translation>
    </message>
    <message>
        <source>Triangles: %L1</source>
        <translation>Dreiecke: %L1</translation>
    </message>
    <message>
        <source>Default radius: %1</source>
        <translation>Standardradius: %1</translation>
    </message>
    <message>
        <source>Moves with: %1</source>
        <translation>Folgt: %1</translation>
    </message>
    <message>
        <source>Agreement: %1</source>
        <translation>Übereinstimmung: %1</translation>
    </message>
    <message>
        <source>Phantom: %1</source>
        <translation>Phantom: %1</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Verpasst: %1</translation>
    </message>
    <message>
        <source>The picture cannot be written.</source>
        <translation>Das Bild kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Spheres</source>
        <translation>&amp;Kugeln</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Range</source>
        <translation>&amp;Schießstand</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>He&amp;lp</source>
        <translation>Hi&amp;lfe</translation>
    </message>
    <message>
        <source>About SphereFit</source>
        <translation>Über SphereFit</translation>
    </message>
    <message>
        <source>Collision spheres that bullets agree with.</source>
        <translation>Kollisionskugeln, mit denen jeder Schuss stimmt.</translation>
    </message>
    <message>
        <source>MIT licence. The German and Chinese texts are model-translated.</source>
        <translation>MIT-Lizenz. Die deutschen und chinesischen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Controls as in Blender</source>
        <translation>Steuerung wie in Blender</translation>
    </message>
    <message>
        <source>Controls as in Maya, Unity and Unreal</source>
        <translation>Steuerung wie in Maya, Unity und Unreal</translation>
    </message>
    <message>
        <source>Trackpad gestures</source>
        <translation>Trackpad-Gesten</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Firing range</source>
        <translation>Schießstand</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Nach Name filtern</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>Parts and spheres</source>
        <translation>Teile und Kugeln</translation>
    </message>
    <message>
        <source>Locked: auto-fit leaves the sphere alone</source>
        <translation>Gesperrt: Das Einpassen lässt die Kugel unverändert</translation>
    </message>
    <message>
        <source>Show or hide, in the editor only</source>
        <translation>Zeigen oder verbergen, nur im Editor</translation>
    </message>
    <message>
        <source>Agreement of the part&apos;s spheres with its own mesh</source>
        <translation>Übereinstimmung der Kugeln des Teils mit seinem eigenen Mesh</translation>
    </message>
    <message>
        <source>Data for your game, such as damage: a number, true, false or text. Clear a name to remove it.</source>
        <translation>Daten für Ihr Spiel, etwa Schaden: eine Zahl, true, false oder Text. Ein geleerter Name entfernt den Eintrag.</translation>
    </message>
    <message>
        <source>Add a property</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Bullet radius</source>
        <translation>Geschossradius</translation>
    </message>
    <message>
        <source>In model units.</source>
        <translation>In Modelleinheiten.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>In model units a second. At 0 bullets arrive at once.</source>
        <translation>In Modelleinheiten je Sekunde. Bei 0 treffen Geschosse sofort ein.</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>Feuerstoß</translation>
    </message>
    <message>
        <source>Bullets for each click.</source>
        <translation>Geschosse je Klick.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Of a burst, from its middle to its edge.</source>
        <translation>Eines Feuerstoßes, von der Mitte bis zum Rand.</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Bullets in a volley.</source>
        <translation>Geschosse je Salve.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Show these shots</source>
        <translation>Diese Schüsse zeigen</translation>
    </message>
    <message>
        <source>Shot log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>By part</source>
        <translation>Nach Teil</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>Std. %1</translation>
    </message>
    <message>
        <source>The grey mark is what the default spheres score.</source>
        <translation>Die graue Marke zeigt den Wert der Standardkugeln.</translation>
    </message>
    <message>
        <source>Of the bullets that hit the model or a sphere, those that hit both. Higher is better.</source>
        <translation>Von den Geschossen, die das Modell oder eine Kugel treffen, jene, die beides treffen. Höher ist besser.</translation>
    </message>
    <message>
        <source>Phantom</source>
        <translation>Phantom</translation>
    </message>
    <message>
        <source>Of the bullets that hit a sphere, those that miss the model: “That never touched me.”</source>
        <translation>Von den Geschossen, die eine Kugel treffen, jene, die das Modell verfehlen: „Das hat mich gar nicht berührt.“</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>Of the bullets that hit the model, those that miss every sphere: “I hit him and nothing happened.”</source>
        <translation>Von den Geschossen, die das Modell treffen, jene, die jede Kugel verfehlen: „Ich habe getroffen, und nichts ist passiert.“</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Vector4</source>
        <translation>Vector4</translation>
    </message>
    <message>
        <source>Model units</source>
        <translation>Modellmaß</translation>
    </message>
    <message>
        <source>Fractions of the part&apos;s default sphere, as the spec stores them: 0.5 is its middle. Type, or drag sideways.</source>
        <translation>Anteile an der Standardkugel des Teils, wie die Spec sie speichert: 0,5 ist ihre Mitte. Tippen oder seitwärts ziehen.</translation>
    </message>
    <message>
        <source>The same sphere in model space. Type, or drag sideways.</source>
        <translation>Dieselbe Kugel im Modellraum. Tippen oder seitwärts ziehen.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Change numbers</source>
        <translation>Zahlen ändern</translation>
    </message>
    <message>
        <source>Or drop a glTF, FBX, OBJ or other model file on this window.</source>
        <translation>Oder ziehen Sie eine glTF-, FBX-, OBJ- oder andere Modelldatei in dieses Fenster.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Letzte Dateien</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Choose a clip to see the spheres in motion</source>
        <translation>Ein Clip zeigt die Kugeln in Bewegung</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>This clip: %1 agreement, at worst %2 at %3. Hits on the wrong part: %4.</source>
        <translation>Dieser Clip: %1 Übereinstimmung, am schlechtesten %2 bei %3. Treffer am falschen Teil: %4.</translation>
    </message>
    <message>
        <source>%1 of all hits strike %2 and count for %3.</source>
        <translation>%1 aller Treffer gehen auf %2 und zählen für %3.</translation>
    </message>
    <message>
        <source>Step for snapping and the arrow keys, in model units</source>
        <translation>Schritt für Einrasten und Pfeiltasten, in Modelleinheiten</translation>
    </message>
    <message>
        <source>Spheres in a chain</source>
        <translation>Kugeln je Kette</translation>
    </message>
    <message>
        <source>Fill the width</source>
        <translation>Breite füllen</translation>
    </message>
    <message>
        <source>Stay inside</source>
        <translation>Innen bleiben</translation>
    </message>
    <message>
        <source>Whether a chain&apos;s spheres fill the width of a flat wing, or only its thickness</source>
        <translation>Ob die Kugeln einer Kette die Breite eines flachen Flügels füllen oder nur seine Dicke</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation>Auswahl einrahmen</translation>
    </message>
    <message>
        <source>Frame everything</source>
        <translation>Alles einrahmen</translation>
    </message>
    <message>
        <source>Look from</source>
        <translation>Blick von</translation>
    </message>
    <message>
        <source>Perspective or orthographic</source>
        <translation>Perspektivisch oder orthografisch</translation>
    </message>
    <message>
        <source>Four views</source>
        <translation>Vier Ansichten</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>%1 is up</source>
        <translation>%1 ist oben</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Textured</source>
        <translation>Texturiert</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Drahtgitter</translation>
    </message>
    <message>
        <source>X-ray</source>
        <translation>Röntgen</translation>
    </message>
    <message>
        <source>Default spheres</source>
        <translation>Standardkugeln</translation>
    </message>
    <message>
        <source>Of all parts</source>
        <translation>Aller Teile</translation>
    </message>
    <message>
        <source>Of the selected parts</source>
        <translation>Der gewählten Teile</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Show errors</source>
        <translation>Fehler zeigen</translation>
    </message>
    <message>
        <source>Worst direction</source>
        <translation>Schwächste Seite</translation>
    </message>
    <message>
        <source>Looks from where the spheres agree least with the model.</source>
        <translation>Blickt von dort, wo die Kugeln am wenigsten mit dem Modell übereinstimmen.</translation>
    </message>
    <message>
        <source>Isolate part</source>
        <translation>Teil isolieren</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>Nächstes Bild</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>Voriges Bild</translation>
    </message>
    <message>
        <source>Worst moment</source>
        <translation>Schwächster Moment</translation>
    </message>
    <message>
        <source>Fire a volley</source>
        <translation>Salve feuern</translation>
    </message>
    <message>
        <source>Thousands of bullets, from all round.</source>
        <translation>Tausende Geschosse von allen Seiten.</translation>
    </message>
    <message>
        <source>Clear shots</source>
        <translation>Schüsse entfernen</translation>
    </message>
    <message>
        <source>Reset the target</source>
        <translation>Ziel zurücksetzen</translation>
    </message>
    <message>
        <source>Add a copy of this one</source>
        <translation>Kopie dieses Modells hinzufügen</translation>
    </message>
    <message>
        <source>Remove the second model</source>
        <translation>Zweites Modell entfernen</translation>
    </message>
    <message>
        <source>Phantom hit: a sphere, but no model</source>
        <translation>Phantomtreffer: Kugel, aber kein Modell</translation>
    </message>
    <message>
        <source>Missed hit: the model, but no sphere</source>
        <translation>Verpasster Treffer: Modell, aber keine Kugel</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this graphics driver does not offer. The panels and auto-fit still work.</source>
        <translation>Die 3D-Ansicht braucht OpenGL 3.3, das dieser Grafiktreiber nicht bietet. Die Bereiche und das Einpassen funktionieren trotzdem.</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>Move them with their nodes</source>
        <translation>Mit ihren Knoten bewegen</translation>
    </message>
    <message>
        <source>Leave them where they were</source>
        <translation>Lassen, wo sie waren</translation>
    </message>
    <message>
        <source>Capsule %1</source>
        <translation>Kapsel %1</translation>
    </message>
    <message>
        <source>Turn into capsule</source>
        <translation>In Kapsel umwandeln</translation>
    </message>
    <message>
        <source>Turn into sphere</source>
        <translation>In Kugel umwandeln</translation>
    </message>
    <message>
        <source>Join into capsule</source>
        <translation>Zu Kapsel verbinden</translation>
    </message>
    <message>
        <source>Remove clips</source>
        <translation>Clips entfernen</translation>
    </message>
    <message>
        <source>Remove from the spec</source>
        <translation>Aus der Spec entfernen</translation>
    </message>
    <message>
        <source>The model has these clips already.</source>
        <translation>Das Modell hat diese Clips bereits.</translation>
    </message>
    <message>
        <source>Add clips</source>
        <translation>Clips hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Added the clips of %n file(s).</source>
        <translation>
            <numerusform>Die Clips aus %n Datei wurden hinzugefügt.</numerusform>
            <numerusform>Die Clips aus %n Dateien wurden hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open it instead</source>
        <translation>Stattdessen öffnen</translation>
    </message>
    <message numerus="yes">
        <source>There are %n clip file(s) beside the model, such as %1.</source>
        <translation>
            <numerusform>Neben dem Modell liegt %n Clip-Datei: %1.</numerusform>
            <numerusform>Neben dem Modell liegen %n Clip-Dateien, etwa %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add capsule</source>
        <translation>Kapsel hinzufügen</translation>
    </message>
    <message>
        <source>Drag along a limb or a barrel to add a capsule that follows its middle and its thickness.</source>
        <translation>An einem Glied oder Lauf entlangziehen, um eine Kapsel hinzuzufügen, die Mitte und Dicke folgt.</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Kapsel</translation>
    </message>
    <message>
        <source>Drag along a limb or a barrel for a capsule.</source>
        <translation>Für eine Kapsel an einem Glied oder Lauf entlangziehen.</translation>
    </message>
    <message>
        <source>Length %1, radius %2</source>
        <translation>Länge %1, Radius %2</translation>
    </message>
    <message>
        <source>Move end</source>
        <translation>Ende verschieben</translation>
    </message>
    <message>
        <source>Drag an end, the body or the outline. Ctrl snaps, Esc cancels.</source>
        <translation>Ein Ende, den Körper oder den Umriss ziehen. Strg rastet ein, Esc bricht ab.</translation>
    </message>
    <message>
        <source>Turn into capsule or sphere</source>
        <translation>In Kapsel oder Kugel umwandeln</translation>
    </message>
    <message>
        <source>Add clips from files…</source>
        <translation>Clips aus Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>For a character whose animations are in files of their own. You can also drop them.</source>
        <translation>Für eine Figur, deren Animationen in eigenen Dateien liegen. Sie lassen sich auch hineinziehen.</translation>
    </message>
    <message>
        <source>Capsules</source>
        <translation>Kapseln</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>Ende %1</translation>
    </message>
    <message numerus="yes">
        <source>%n capsule(s): about %1</source>
        <translation>
            <numerusform>%n Kapsel: etwa %1</numerusform>
            <numerusform>%n Kapseln: etwa %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Change zone</source>
        <translation>Zone ändern</translation>
    </message>
    <message>
        <source>Add swivel</source>
        <translation>Drehgelenk hinzufügen</translation>
    </message>
    <message>
        <source>Remove swivel</source>
        <translation>Drehgelenk entfernen</translation>
    </message>
    <message>
        <source>Make zones</source>
        <translation>Zonen anlegen</translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>Zone %1</translation>
    </message>
    <message>
        <source>New zone</source>
        <translation>Neue Zone</translation>
    </message>
    <message>
        <source>Remove zone</source>
        <translation>Zone entfernen</translation>
    </message>
    <message>
        <source>Remove all zones</source>
        <translation>Alle Zonen entfernen</translation>
    </message>
    <message>
        <source>No zone</source>
        <translation>Keine Zone</translation>
    </message>
    <message>
        <source>%1 instead of %2</source>
        <translation>%1 statt %2</translation>
    </message>
    <message>
        <source>damage %1</source>
        <translation>Schaden %1</translation>
    </message>
    <message>
        <source>No bullet can reach it first: other shapes hide it.</source>
        <translation>Kein Schuss erreicht sie zuerst: Andere Formen verdecken sie.</translation>
    </message>
    <message>
        <source>Wrong zone</source>
        <translation>Falsche Zone</translation>
    </message>
    <message>
        <source>Click a part to give it a swivel, and again to put its pivot there. Drag it to turn it.</source>
        <translation>Ein Klick gibt einem Teil ein Drehgelenk, ein zweiter setzt dort den Drehpunkt. Ziehen dreht es.</translation>
    </message>
    <message>
        <source>Change swivel</source>
        <translation>Drehgelenk ändern</translation>
    </message>
    <message>
        <source>Swivel</source>
        <translation>Drehgelenk</translation>
    </message>
    <message>
        <source>For a part that the game turns, such as a turret.</source>
        <translation>Für ein Teil, das das Spiel dreht, etwa einen Geschützturm.</translation>
    </message>
    <message>
        <source>Replaces the spheres by fitted ones, but for locked ones and weak points.</source>
        <translation>Ersetzt die Kugeln durch eingepasste, bis auf gesperrte und Schwachstellen.</translation>
    </message>
    <message>
        <source>Paints where a bullet from here would be a phantom hit or a missed hit, or count for the wrong zone.</source>
        <translation>Färbt ein, wo ein Schuss von hier ein Phantomtreffer oder ein verpasster Treffer wäre oder für die falsche Zone zählte.</translation>
    </message>
    <message>
        <source>This model has no head or limbs to be found.</source>
        <translation>An diesem Modell sind weder Kopf noch Gliedmaßen zu finden.</translation>
    </message>
    <message>
        <source>Make a zone of each part</source>
        <translation>Aus jedem Teil eine Zone machen</translation>
    </message>
    <message>
        <source>The part&apos;s zone</source>
        <translation>Die Zone des Teils</translation>
    </message>
    <message>
        <source>Find head, body and limbs</source>
        <translation>Kopf, Rumpf und Gliedmaßen finden</translation>
    </message>
    <message>
        <source>Sorts the parts into head, body, arms, legs and tail, by the skeleton.</source>
        <translation>Ordnet die Teile nach dem Skelett den Zonen head, body, arms, legs und tail zu.</translation>
    </message>
    <message>
        <source>A new zone, which takes in what is selected.</source>
        <translation>Eine neue Zone, die die Auswahl aufnimmt.</translation>
    </message>
    <message>
        <source>Put in zone</source>
        <translation>Einer Zone zuordnen</translation>
    </message>
    <message>
        <source>Colour by zone</source>
        <translation>Nach Zonen färben</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>A weak point: auto-fit keeps it.</source>
        <translation>Eine Schwachstelle: Sie bleibt beim Einpassen erhalten.</translation>
    </message>
    <message>
        <source>Of the bullets that hit both, those that count for another zone than they strike: “That was a head shot.”</source>
        <translation>Von den Schüssen, die beides treffen, jene, die für eine andere Zone zählen als die getroffene: „Das war ein Kopftreffer.“</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Unerreichbar</translation>
    </message>
    <message numerus="yes">
        <source>No bullet can reach %n shape(s) first, because others hide them. Click to select.</source>
        <translation>
            <numerusform>%n Form erreicht kein Schuss zuerst, weil andere sie verdecken. Ein Klick wählt sie aus.</numerusform>
            <numerusform>%n Formen erreicht kein Schuss zuerst, weil andere sie verdecken. Ein Klick wählt sie aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swivels in the game</source>
        <translation>Dreht sich im Spiel</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>For a part that the game turns, such as a turret. The score and the fit treat it as one more clip.</source>
        <translation>Für ein Teil, das das Spiel dreht, etwa einen Geschützturm. Bewertung und Einpassen behandeln es wie einen weiteren Clip.</translation>
    </message>
    <message>
        <source>Slanted</source>
        <translation>Schräg</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Only a way of looking. The Swivel tool turns it in the view, and places its pivot.</source>
        <translation>Ändert nur die Ansicht. Das Werkzeug Drehgelenk dreht das Teil direkt und setzt seinen Drehpunkt.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Trägt</translation>
    </message>
    <message>
        <source>The parts that ride along. Those below its node always do.</source>
        <translation>Die Teile, die sich mitdrehen. Die unter seinem Knoten tun es immer.</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Nichts weiter</translation>
    </message>
    <message>
        <source>Swivel: %1</source>
        <translation>Drehgelenk: %1</translation>
    </message>
    <message>
        <source>This clip: %1 agreement, at worst %2 at %3. Hits in the wrong zone (dashed): %4.</source>
        <translation>Dieser Clip: %1 Übereinstimmung, am schlechtesten %2 bei %3. Treffer in falscher Zone (gestrichelt): %4.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>The zone&apos;s property “damage”, for your game to read from a hit.</source>
        <translation>Die Eigenschaft „damage“ der Zone, die Ihr Spiel aus einem Treffer liest.</translation>
    </message>
    <message>
        <source>Of the bullets that strike the zone or count for it, those that do both.</source>
        <translation>Von den Schüssen, die die Zone treffen oder für sie zählen, jene, die beides tun.</translation>
    </message>
    <message>
        <source>%1 confused with %2</source>
        <translation>%1 verwechselt mit %2</translation>
    </message>
    <message>
        <source>Drag parts here</source>
        <translation>Teile hierher ziehen</translation>
    </message>
    <message>
        <source>Zo&amp;nes</source>
        <translation>Zo&amp;nen</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Rotation about %1</source>
        <translation>Drehung um %1</translation>
    </message>
    <message>
        <source>How the import turns the model: first about Z, then X, then Y.</source>
        <translation>Wie der Import das Modell dreht: zuerst um Z, dann um X, dann um Y.</translation>
    </message>
    <message>
        <source>As the engine imports it</source>
        <translation>Wie beim Import der Engine</translation>
    </message>
    <message>
        <source>Keep the export</source>
        <translation>Export merken</translation>
    </message>
    <message>
        <source>Stop exporting</source>
        <translation>Nicht mehr exportieren</translation>
    </message>
    <message>
        <source>Allow that only if you trust the spec.</source>
        <translation>Erlauben Sie das nur, wenn Sie der Spec vertrauen.</translation>
    </message>
    <message>
        <source>Allow and export</source>
        <translation>Erlauben und exportieren</translation>
    </message>
    <message>
        <source>This model has no spec.</source>
        <translation>Dieses Modell hat keine Spec.</translation>
    </message>
    <message>
        <source>Apply a spec</source>
        <translation>Spec übertragen</translation>
    </message>
    <message>
        <source>Apply a preset</source>
        <translation>Vorlage anwenden</translation>
    </message>
    <message>
        <source>outer</source>
        <translation>außen</translation>
    </message>
    <message>
        <source>inner</source>
        <translation>innen</translation>
    </message>
    <message>
        <source>The settings of the last fit cannot be read.</source>
        <translation>Die Einstellungen des letzten Einpassens sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Fitted.</source>
        <translation>Eingepasst.</translation>
    </message>
    <message>
        <source>Applied %1.</source>
        <translation>%1 übertragen.</translation>
    </message>
    <message>
        <source>It is up to date.</source>
        <translation>Schon aktuell.</translation>
    </message>
    <message>
        <source>Updated.</source>
        <translation>Aktualisiert.</translation>
    </message>
    <message>
        <source>It keeps no exports.</source>
        <translation>Keine Exporte vermerkt.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>This is the source.</source>
        <translation>Dies ist die Quelle.</translation>
    </message>
    <message>
        <source>Its own spec was kept.</source>
        <translation>Die eigene Spec bleibt.</translation>
    </message>
    <message numerus="yes">
        <source>%n sphere(s)</source>
        <translation>
            <numerusform>%n Kugel</numerusform>
            <numerusform>%n Kugeln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n capsule(s)</source>
        <translation>
            <numerusform>%n Kapsel</numerusform>
            <numerusform>%n Kapseln</numerusform>
        </translation>
    </message>
    <message>
        <source>X, Y or Z for an axis; type a number. Enter or a click confirms, Esc cancels.</source>
        <translation>X, Y oder Z wählt eine Achse; Zahl eintippen. Eingabe oder Klick bestätigt, Esc bricht ab.</translation>
    </message>
    <message>
        <source>The pasted shapes now go by their new part, which differs in: %1</source>
        <translation>Die eingefügten Formen richten sich jetzt nach ihrem neuen Teil, das abweicht bei: %1</translation>
    </message>
    <message>
        <source>On every save: %1, for %2</source>
        <translation>Bei jedem Speichern: %1, für %2</translation>
    </message>
    <message>
        <source>Keep in the spec, and export again on every save</source>
        <translation>In der Spec vermerken und bei jedem Speichern exportieren</translation>
    </message>
    <message>
        <source>Your colleagues&apos; saves and “spherefit export” then write the same file.</source>
        <translation>Dann schreiben auch Ihr Team beim Speichern und „spherefit export“ dieselbe Datei.</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Shows all its models with their scores, to fit or export many at once.</source>
        <translation>Zeigt alle Modelle darin mit ihren Werten, um viele auf einmal einzupassen oder zu exportieren.</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>The manual is not installed.</source>
        <translation>Das Handbuch ist nicht installiert.</translation>
    </message>
    <message>
        <source>It is the folder “docs” of SphereFit&apos;s source.</source>
        <translation>Es ist der Ordner „docs“ im Quelltext von SphereFit.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>Aktivieren</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>Deaktivieren</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>Zone %1</translation>
    </message>
    <message>
        <source>The settings of the Fit panel</source>
        <translation>Die Einstellungen zum Einpassen</translation>
    </message>
    <message>
        <source>The zones, with their damage</source>
        <translation>Die Zonen mit ihrem Schaden</translation>
    </message>
    <message>
        <source>Save as a preset</source>
        <translation>Als Vorlage speichern</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Parts named</source>
        <translation>Teile namens</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>In this model</source>
        <translation>In diesem Modell</translation>
    </message>
    <message>
        <source>A * stands for any text, as in *Sword*. Clear a name to drop its rule.</source>
        <translation>Ein * steht für beliebigen Text, wie in *Schwert*. Ein leerer Name entfernt die Regel.</translation>
    </message>
    <message>
        <source>Disable by name</source>
        <translation>Nach Namen deaktivieren</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>The preset was not saved.</source>
        <translation>Die Vorlage wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Apply another model&apos;s spec…</source>
        <translation>Spec eines anderen Modells übertragen…</translation>
    </message>
    <message>
        <source>From a variant, an LOD or a character on the same rig.</source>
        <translation>Von einer Variante, einem LOD oder einer Figur mit demselben Rig.</translation>
    </message>
    <message>
        <source>The preset cannot be read.</source>
        <translation>Die Vorlage ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Apply a preset…</source>
        <translation>Vorlage anwenden…</translation>
    </message>
    <message>
        <source>Save as a preset…</source>
        <translation>Als Vorlage speichern…</translation>
    </message>
    <message>
        <source>Fit settings, zones and rules, in a file for the whole team.</source>
        <translation>Einstellungen, Zonen und Regeln in einer Datei für das ganze Team.</translation>
    </message>
    <message>
        <source>With all that is below</source>
        <translation>Mit allem darunter</translation>
    </message>
    <message>
        <source>Choose what becomes a part of its own.</source>
        <translation>Wählen Sie, was ein eigenes Teil wird.</translation>
    </message>
    <message>
        <source>The new part gets %1 of %2 meshes.</source>
        <translation>Das neue Teil erhält %1 von %2 Meshes.</translation>
    </message>
    <message>
        <source>Opacity of the spheres</source>
        <translation>Deckkraft der Kugeln</translation>
    </message>
    <message>
        <source>Outlines only</source>
        <translation>Nur Umrisse</translation>
    </message>
    <message>
        <source>Faint</source>
        <translation>Schwach</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Kräftig</translation>
    </message>
    <message>
        <source>Next opacity</source>
        <translation>Nächste Deckkraft</translation>
    </message>
    <message>
        <source>Apply a spec…</source>
        <translation>Spec übertragen…</translation>
    </message>
    <message>
        <source>Gives each the shapes and zones of another model, and refines them.</source>
        <translation>Gibt jedem die Formen und Zonen eines anderen Modells und verfeinert sie.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Keeps the shapes on models that have changed.</source>
        <translation>Hält die Formen auf Modellen, die sich geändert haben.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Each with its last settings</source>
        <translation>Jedes mit seinen letzten Einstellungen</translation>
    </message>
    <message>
        <source>With the preset %1</source>
        <translation>Mit der Vorlage %1</translation>
    </message>
    <message>
        <source>With a preset…</source>
        <translation>Mit einer Vorlage…</translation>
    </message>
    <message>
        <source>What each spec keeps</source>
        <translation>Was jede Spec vermerkt hat</translation>
    </message>
    <message numerus="yes">
        <source>This would replace what someone made in %n spec(s):</source>
        <translation>
            <numerusform>Das würde Handarbeit in %n Spec ersetzen:</numerusform>
            <numerusform>Das würde Handarbeit in %n Specs ersetzen:</numerusform>
        </translation>
    </message>
    <message>
        <source>A spec that is replaced is first copied to a .bak file.</source>
        <translation>Eine ersetzte Spec wird zuvor in eine .bak-Datei kopiert.</translation>
    </message>
    <message>
        <source>Skip those</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>Wartet…</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Defekt</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Unfitted</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>Eingepasst</translation>
    </message>
    <message>
        <source>In the rest pose.</source>
        <translation>In der Ruhepose.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 erledigt</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Suche…</translation>
    </message>
    <message>
        <source>There is no model in this folder.</source>
        <translation>In diesem Ordner ist kein Modell.</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n Modell</numerusform>
            <numerusform>%n Modelle</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 done, %2 skipped, %3 failed</source>
        <translation>%1 erledigt, %2 übersprungen, %3 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 still to measure</source>
        <translation>%1 noch zu messen</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>In any state</source>
        <translation>Jeder Zustand</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Select some to work on, or double-click one to edit it.</source>
        <translation>Zum Verarbeiten auswählen, zum Bearbeiten doppelklicken.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>An estimate of what each number of spheres reaches. Drag along it to see each fit, and let go to keep one.</source>
        <translation>Schätzt, was jede Kugelzahl erreicht. Ziehen zeigt das jeweilige Ergebnis, Loslassen übernimmt es.</translation>
    </message>
    <message>
        <source>Ticked clips</source>
        <translation>Angehakte Clips</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Split off…</source>
        <translation>Abtrennen…</translation>
    </message>
    <message>
        <source>Wrong zone: another zone&apos;s shape is in front</source>
        <translation>Falsche Zone: Die Form einer anderen Zone liegt davor</translation>
    </message>
    <message>
        <source>The spec is saved, but an export was not written.</source>
        <translation>Die Spec ist gespeichert, aber ein Export wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>Change the exports</source>
        <translation>Exporte ändern</translation>
    </message>
    <message>
        <source>Update it first.</source>
        <translation>Aktualisieren Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Open the spec to allow that.</source>
        <translation>Öffnen Sie die Spec, um das zu erlauben.</translation>
    </message>
    <message>
        <source>%1 was not written.</source>
        <translation>%1 wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>Choose another file…</source>
        <translation>Andere Datei wählen…</translation>
    </message>
    <message>
        <source>Finishing the fit…</source>
        <translation>Das Einpassen wird beendet…</translation>
    </message>
    <message>
        <source>Stop the fit</source>
        <translation>Einpassen anhalten</translation>
    </message>
    <message>
        <source>Choose a folder for your copy of the robot</source>
        <translation>Ordner für Ihre Kopie des Roboters wählen</translation>
    </message>
    <message>
        <source>The robot was not copied.</source>
        <translation>Der Roboter wurde nicht kopiert.</translation>
    </message>
    <message>
        <source>Open the tutorial&apos;s robot…</source>
        <translation>Roboter der Anleitung öffnen…</translation>
    </message>
    <message>
        <source>Change what is gear</source>
        <translation>Ausrüstung festlegen</translation>
    </message>
    <message>
        <source>Missed %1, phantom %2, with %3.</source>
        <translation>Verpasst %1, Phantom %2, mit %3.</translation>
    </message>
    <message>
        <source>Try a spec…</source>
        <translation>Spec ausprobieren…</translation>
    </message>
    <message>
        <source>Scores each skin with one master spec, to show which sticks out. Nothing is changed.</source>
        <translation>Bewertet jeden Skin mit einer gemeinsamen Spec und zeigt so, welcher herausragt. Nichts wird geändert.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>One shape a bone</source>
        <translation>Form je Knochen</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>One shape a bone needs no budget, and holds in any pose. Free shapes go wherever they fit best.</source>
        <translation>Eine Form je Knochen braucht kein Budget und hält in jeder Pose. Freie Formen liegen dort, wo sie am besten passen.</translation>
    </message>
    <message>
        <source>The game may take it off. The body is fitted without it, and it gets its own shapes.</source>
        <translation>Das Spiel kann sie abnehmen. Der Körper wird ohne sie eingepasst, und sie bekommt eigene Formen.</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Snap to joints</source>
        <translation>An Gelenken einrasten</translation>
    </message>
    <message>
        <source>Align to the bone</source>
        <translation>Am Knochen ausrichten</translation>
    </message>
    <message>
        <source>Split at the joint</source>
        <translation>Am Gelenk teilen</translation>
    </message>
    <message>
        <source>Choose meshes</source>
        <translation>Meshes wählen</translation>
    </message>
    <message>
        <source>It takes the place of the body that counted before.</source>
        <translation>Er ersetzt den Körper, der bisher zählte.</translation>
    </message>
    <message>
        <source>Count both</source>
        <translation>Beide zählen</translation>
    </message>
    <message>
        <source>On the joint. %1</source>
        <translation>Auf dem Gelenk. %1</translation>
    </message>
    <message>
        <source>Handles in the shape&apos;s own axes</source>
        <translation>Griffe in den Achsen der Form</translation>
    </message>
    <message>
        <source>Without it, or with several shapes, they follow the model&apos;s axes.</source>
        <translation>Andernfalls, und bei mehreren Formen, folgen sie den Achsen des Modells.</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Meshes</translation>
    </message>
    <message>
        <source>Untick a mesh, such as a cape, to leave it out of the fit and the score.</source>
        <translation>Entfernen Sie den Haken bei einem Mesh, etwa einem Umhang, damit es beim Einpassen und Bewerten nicht zählt.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Snap faces to the surface</source>
        <translation>Flächen an der Oberfläche einrasten</translation>
    </message>
    <message>
        <source>Box %1</source>
        <translation>Quader %1</translation>
    </message>
    <message>
        <source>Turn into box</source>
        <translation>In Quader umwandeln</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es)</source>
        <translation>
            <numerusform>%n Quader</numerusform>
            <numerusform>%n Quader</numerusform>
        </translation>
    </message>
    <message>
        <source>Add box</source>
        <translation>Quader hinzufügen</translation>
    </message>
    <message>
        <source>Click a surface, or drag a rectangle on it, to add a box as deep as the mesh.</source>
        <translation>Klicken Sie auf eine Oberfläche oder ziehen Sie darauf ein Rechteck, um einen Quader so tief wie das Mesh hinzuzufügen.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Click a surface, or drag on it, for a box.</source>
        <translation>Für einen Quader auf eine Oberfläche klicken oder darauf ziehen.</translation>
    </message>
    <message>
        <source>Move face</source>
        <translation>Fläche verschieben</translation>
    </message>
    <message>
        <source>On the surface. %1</source>
        <translation>Auf der Oberfläche. %1</translation>
    </message>
    <message>
        <source>Drag a face by its square, or the body. A face sticks to flat surfaces. Ctrl snaps, Esc cancels.</source>
        <translation>Ziehen Sie eine Fläche an ihrem Quadrat oder den Körper. Flächen haften an ebenen Oberflächen. Strg rastet ein, Esc bricht ab.</translation>
    </message>
    <message>
        <source>No selected capsule or box passes a joint.</source>
        <translation>Keine ausgewählte Kapsel und kein Quader reicht über ein Gelenk.</translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s): about %1</source>
        <translation>
            <numerusform>%n Form: etwa %1</numerusform>
            <numerusform>%n Formen: etwa %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Capsules fit limbs and barrels with half as many shapes, and boxes fit crates and furniture. Mixed takes whichever fits best.</source>
        <translation>Kapseln passen mit halb so vielen Formen auf Glieder und Läufe, Quader auf Kisten und Möbel. Gemischt nimmt, was am besten passt.</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>Größe %1</translation>
    </message>
    <message>
        <source>Angle %1</source>
        <translation>Winkel %1</translation>
    </message>
    <message>
        <source>Against the axes of the part&apos;s node. Type, or drag sideways.</source>
        <translation>Gegenüber den Achsen des Knotens dieses Teils. Eintippen oder seitlich ziehen.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Make it an attack</source>
        <translation>Zum Angriff machen</translation>
    </message>
    <message>
        <source>Make it a block</source>
        <translation>Zum Block machen</translation>
    </message>
    <message>
        <source>Add window</source>
        <translation>Zeitfenster hinzufügen</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Neue Gruppe</translation>
    </message>
    <message>
        <source>set</source>
        <translation>gruppe</translation>
    </message>
    <message>
        <source>Put in set</source>
        <translation>In Gruppe legen</translation>
    </message>
    <message>
        <source>Remove set</source>
        <translation>Gruppe entfernen</translation>
    </message>
    <message>
        <source>Remove window</source>
        <translation>Zeitfenster entfernen</translation>
    </message>
    <message>
        <source>Move windows</source>
        <translation>Zeitfenster verschieben</translation>
    </message>
    <message>
        <source>Remove windows</source>
        <translation>Zeitfenster entfernen</translation>
    </message>
    <message>
        <source>Can be hurt</source>
        <translation>Verwundbar</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Choose a clip in which an attack has a window.</source>
        <translation>Wählen Sie einen Clip, in dem ein Angriff ein Zeitfenster hat.</translation>
    </message>
    <message>
        <source>Blocked at frame %1: %2</source>
        <translation>Geblockt bei Frame %1: %2</translation>
    </message>
    <message>
        <source>Lands at frame %1: %2</source>
        <translation>Trifft bei Frame %1: %2</translation>
    </message>
    <message>
        <source>Dodged</source>
        <translation>Ausgewichen</translation>
    </message>
    <message>
        <source>Does not land</source>
        <translation>Trifft nicht</translation>
    </message>
    <message>
        <source>The meshes touch at frame %1</source>
        <translation>Die Meshes berühren sich bei Frame %1</translation>
    </message>
    <message>
        <source>A missed strike: the meshes touch at frame %1</source>
        <translation>Ein verpasster Schlag: Die Meshes berühren sich bei Frame %1</translation>
    </message>
    <message>
        <source>A phantom strike: the meshes never touch</source>
        <translation>Ein Phantomschlag: Die Meshes berühren sich nie</translation>
    </message>
    <message>
        <source>Reach %1</source>
        <translation>Reichweite %1</translation>
    </message>
    <message>
        <source>They are kept. See the Combat menu.</source>
        <translation>Sie bleiben erhalten. Siehe das Menü „Kampf“.</translation>
    </message>
    <message>
        <source>Shapes that are hurt go on this physics layer, blocks on the next, and attacks on the one after.</source>
        <translation>Verwundbare Formen kommen auf diese Physik-Ebene, Blöcke auf die nächste und Angriffe auf die übernächste.</translation>
    </message>
    <message>
        <source>Names for Unreal&apos;s static meshes</source>
        <translation>Namen für Unreals statische Meshes</translation>
    </message>
    <message>
        <source>Send trigger events</source>
        <translation>Trigger-Ereignisse senden</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>A spec has at most %1 sets.</source>
        <translation>Eine Spec hat höchstens %1 Gruppen.</translation>
    </message>
    <message>
        <source>An attack is live only in its windows. Choose its clip, and double-click its lane.</source>
        <translation>Ein Angriff wirkt nur in seinen Zeitfenstern. Wählen Sie seinen Clip und doppelklicken Sie auf seine Spur.</translation>
    </message>
    <message>
        <source>Move to the clip at hand</source>
        <translation>In den aktuellen Clip verschieben</translation>
    </message>
    <message>
        <source>What is selected strikes, where it is fastest in the clip at hand.</source>
        <translation>Die Auswahl schlägt zu, wo sie im aktuellen Clip am schnellsten ist.</translation>
    </message>
    <message>
        <source>What is selected stops attacks, while it is raised in the clip at hand.</source>
        <translation>Die Auswahl hält Angriffe auf, solange sie im aktuellen Clip erhoben ist.</translation>
    </message>
    <message>
        <source>Make this clip a dodge</source>
        <translation>Diesen Clip zum Ausweichen machen</translation>
    </message>
    <message>
        <source>The body cannot be hit while it moves most.</source>
        <translation>Der Körper ist nicht zu treffen, während er sich am meisten bewegt.</translation>
    </message>
    <message>
        <source>A new set, such as a stance, which takes in what is selected.</source>
        <translation>Eine neue Gruppe, etwa eine Haltung, die die Auswahl aufnimmt.</translation>
    </message>
    <message>
        <source>Edit a set</source>
        <translation>Gruppe bearbeiten</translation>
    </message>
    <message>
        <source>Windows without a clip</source>
        <translation>Zeitfenster ohne Clip</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Zuschlagen</translation>
    </message>
    <message>
        <source>Plays the clip&apos;s attack at an opponent in front.</source>
        <translation>Spielt den Angriff des Clips gegen einen Gegner davor ab.</translation>
    </message>
    <message>
        <source>&amp;Combat</source>
        <translation>Ka&amp;mpf</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Between the two models&apos; origins, in model units.</source>
        <translation>Zwischen den Ursprüngen der beiden Modelle, in Modelleinheiten.</translation>
    </message>
    <message>
        <source>At 0° the opponent faces you.</source>
        <translation>Bei 0° schaut der Gegner Sie an.</translation>
    </message>
    <message>
        <source>Its clip</source>
        <translation>Sein Clip</translation>
    </message>
    <message>
        <source>Tick rate</source>
        <translation>Tickrate</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>The part&apos;s set</source>
        <translation>Gruppe des Teils</translation>
    </message>
    <message>
        <source>From its part, its set or its zone. Type a value to give it its own.</source>
        <translation>Von seinem Teil, seiner Gruppe oder seiner Zone. Geben Sie einen Wert ein, damit es einen eigenen hat.</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Schlag</translation>
    </message>
    <message>
        <source>Move window</source>
        <translation>Zeitfenster verschieben</translation>
    </message>
    <message>
        <source>From frame</source>
        <translation>Von Frame</translation>
    </message>
    <message>
        <source>To frame</source>
        <translation>Bis Frame</translation>
    </message>
    <message>
        <source>The set is</source>
        <translation>Die Gruppe ist</translation>
    </message>
    <message>
        <source>Change window</source>
        <translation>Zeitfenster ändern</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Zeitfenster</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Change role</source>
        <translation>Rolle ändern</translation>
    </message>
    <message>
        <source>Change set</source>
        <translation>Gruppe ändern</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>On outside its windows</source>
        <translation>Außerhalb ihrer Zeitfenster an</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Drag in a lane to draw a window, or drag one or its ends. With Ctrl they leave the frames.</source>
        <translation>Ziehen Sie in einer Spur ein Zeitfenster auf, oder ziehen Sie eines oder seine Enden. Mit Strg rasten sie nicht auf Frames ein.</translation>
    </message>
    <message>
        <source>past the end</source>
        <translation>nach dem Ende</translation>
    </message>
    <message>
        <source>Frame %1 · %2</source>
        <translation>Frame %1 · %2</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>The sets, with their windows</source>
        <translation>Die Gruppen, mit ihren Zeitfenstern</translation>
    </message>
    <message>
        <source>There is a set named “%1” already.</source>
        <translation>Es gibt schon eine Gruppe namens „%1“.</translation>
    </message>
    <message>
        <source>This clip: %1 agreement with its dodge. Outside that, at worst %2 at %3.</source>
        <translation>Dieser Clip: %1 Übereinstimmung samt Ausweichen. Außerhalb davon schlechtestens %2 bei %3.</translation>
    </message>
</context>
</TS>
