<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Message</name>
    <message>
        <source>Applied %1: agreement is %2.</source>
        <translation>已套用 %1：吻合度為 %2。</translation>
    </message>
    <message>
        <source>Applied the preset %1.</source>
        <translation>已套用預設集 %1。</translation>
    </message>
    <message>
        <source>The model is not open.</source>
        <translation>模型尚未開啟。</translation>
    </message>
    <message>
        <source>Another spec has just been exported to %1.</source>
        <translation>剛才已有另一份規格檔匯出到 %1。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>無法寫入檔案：%1</translation>
    </message>
    <message>
        <source>Such a spec could not be opened again.</source>
        <translation>這樣的規格檔將無法再次開啟。</translation>
    </message>
    <message>
        <source>The clip file %1 was not found.</source>
        <translation>找不到動畫片段檔 %1。</translation>
    </message>
    <message>
        <source>The clip file %1 cannot be used.</source>
        <translation>無法使用動畫片段檔 %1。</translation>
    </message>
    <message>
        <source>The merged part has the swivel and other keys of the first part alone. Left out: %1.</source>
        <translation>合併後的部件只保留第一個部件的轉軸與其他鍵。已略去：%1。</translation>
    </message>
    <message>
        <source>There is no enabled part with triangles to fit.</source>
        <translation>沒有已啟用且含三角形的部件可擬合。</translation>
    </message>
    <message>
        <source>There is no unlocked sphere to refine.</source>
        <translation>沒有未鎖定的球體可精修。</translation>
    </message>
    <message>
        <source>The model has no head or limbs to be found, so no zones were made.</source>
        <translation>模型上找不到頭部或四肢，因此未建立區域。</translation>
    </message>
    <message>
        <source>The zones that were made by hand keep their parts: %1.</source>
        <translation>手動建立的區域會保留其部件：%1。</translation>
    </message>
    <message>
        <source>These rules of the preset match no part: %1.</source>
        <translation>預設集的這些規則不符合任何部件：%1。</translation>
    </message>
    <message>
        <source>No part is in these zones of the preset, so they are left out: %1.</source>
        <translation>預設集的這些區域沒有任何部件，因此略去：%1。</translation>
    </message>
    <message>
        <source>The locked spheres and weak points use up the budget. Raise it to at least %1.</source>
        <translation>鎖定的球體與弱點已用完額度，請至少提高到 %1。</translation>
    </message>
    <message>
        <source>To cover, each part needs a sphere of its own. Raise the budget to at least %1, or merge parts that do not move.</source>
        <translation>包覆模式下每個部件都需要自己的球體。請將額度至少提高到 %1，或合併不會動的部件。</translation>
    </message>
    <message>
        <source>The scale must be above 0.</source>
        <translation>比例必須大於 0。</translation>
    </message>
    <message>
        <source>The rotation must be three finite numbers.</source>
        <translation>旋轉必須是三個有限的數值。</translation>
    </message>
    <message>
        <source>This export needs the model, and could be wrong without it.</source>
        <translation>此匯出需要模型，缺少模型可能會出錯。</translation>
    </message>
    <message>
        <source>At this scale the numbers of %1 are too large or too small.</source>
        <translation>在此比例下，%1 的數值過大或過小。</translation>
    </message>
    <message>
        <source>Assumed: your game keeps the model&apos;s units and axes.</source>
        <translation>假設：您的遊戲保留模型的單位與座標軸。</translation>
    </message>
    <message>
        <source>Assumed: the engine&apos;s import keeps the model&apos;s units and axes.</source>
        <translation>假設：引擎匯入時保留模型的單位與座標軸。</translation>
    </message>
    <message>
        <source>Assumed: the engine&apos;s import converts FBX to metres and Y up.</source>
        <translation>假設：引擎匯入時將 FBX 轉換為公尺、Y 軸朝上。</translation>
    </message>
    <message>
        <source>The scale and the rotation are your own.</source>
        <translation>比例與旋轉皆由您指定。</translation>
    </message>
    <message>
        <source>The scale is your own. %1</source>
        <translation>比例由您指定。%1</translation>
    </message>
    <message>
        <source>The rotation is your own. %1</source>
        <translation>旋轉由您指定。%1</translation>
    </message>
    <message>
        <source>Without the model, the export cannot be matched to its meshes and joints.</source>
        <translation>沒有模型，匯出內容無法對應其網格與關節。</translation>
    </message>
    <message>
        <source>The model&apos;s axes are left-handed: its import may mirror it, and the export is not mirrored.</source>
        <translation>模型使用左手座標系：匯入時可能會被鏡射，而匯出內容不會鏡射。</translation>
    </message>
    <message>
        <source>The model no longer has the nodes of these parts: %1</source>
        <translation>模型中已沒有這些部件的節點：%1</translation>
    </message>
    <message>
        <source>The engine misplaces vertices that no joint moves; weight all vertices of: %1</source>
        <translation>引擎會放錯不受任何關節帶動的頂點；請為下列網格的所有頂點設定權重：%1</translation>
    </message>
    <message>
        <source>Godot drops the geometric transform of an instanced mesh; import with Allow Geometry Helper Nodes for: %1</source>
        <translation>Godot 會捨棄實例化網格的幾何變換；匯入時請啟用「Allow Geometry Helper Nodes」，受影響的有：%1</translation>
    </message>
    <message>
        <source>three.js gives all instances of a mesh one geometric transform; make unique meshes of: %1</source>
        <translation>three.js 會對同一網格的所有實例套用同一個幾何變換；請將下列項目改為獨立網格：%1</translation>
    </message>
    <message>
        <source>Godot 3 bends all instances of a mesh by one skin; make unique meshes of: %1</source>
        <translation>Godot 3 會以同一個蒙皮變形同一網格的所有實例；請將下列項目改為獨立網格：%1</translation>
    </message>
    <message>
        <source>three.js misplaces a skinned mesh that was moved after binding; bind again where it rests: %1</source>
        <translation>three.js 會放錯綁定後又被移動的蒙皮網格；請在其靜止位置重新綁定：%1</translation>
    </message>
    <message>
        <source>The engine starts blend shapes at 0, and the shapes are for the file&apos;s weights; set those in the game for: %1</source>
        <translation>引擎的變形目標權重從 0 開始，但形狀是依檔案中的權重建立的；請在遊戲中為下列網格設定這些權重：%1</translation>
    </message>
    <message>
        <source>The import may inherit scale otherwise than the file says; apply the scale of the nodes above: %1</source>
        <translation>匯入時繼承縮放的方式可能與檔案所述不同；請套用下列項目上層節點的縮放：%1</translation>
    </message>
    <message>
        <source>Blender passes a geometric transform on to children; reset the pivots of the nodes above: %1</source>
        <translation>Blender 會把幾何變換傳給子節點；請重設下列項目上層節點的軸心：%1</translation>
    </message>
    <message>
        <source>The engine may not find these parts, whose nodes have empty or repeated names: %1</source>
        <translation>這些部件的節點名稱空白或重複，引擎可能找不到它們：%1</translation>
    </message>
    <message>
        <source>This format cannot say that these parts move with joints: %1</source>
        <translation>此格式無法表示這些部件隨關節移動：%1</translation>
    </message>
    <message>
        <source>The shapes are for several meshes, and Unreal takes collision for only one mesh of an FBX file.</source>
        <translation>這些形狀屬於多個網格，而 Unreal 只會採用 FBX 檔案中一個網格的碰撞。</translation>
    </message>
    <message>
        <source>This format expects one part for each mesh, but these are merged: %1</source>
        <translation>此格式要求每個網格各為一個部件，但這些是合併的部件：%1</translation>
    </message>
    <message>
        <source>Godot Physics misjudges rays at shapes with a radius under 3.2 mm. Thicken them, or use Jolt in Godot 4: %1</source>
        <translation>Godot Physics 會誤判射向半徑小於 3.2 公釐之形狀的射線。請加粗這些形狀，或在 Godot 4 中使用 Jolt：%1</translation>
    </message>
    <message>
        <source>The spheres that stand in for very thin capsules are more than 5% too wide: %1</source>
        <translation>用來替代極細膠囊的球體過寬，超出 5% 以上：%1</translation>
    </message>
    <message>
        <source>This format cannot hold zones: %1</source>
        <translation>此格式無法保存區域：%1</translation>
    </message>
    <message>
        <source>This format cannot hold properties: %1</source>
        <translation>此格式無法保存屬性：%1</translation>
    </message>
    <message>
        <source>Capsules become rows of spheres in this format: %1</source>
        <translation>在此格式中，膠囊會轉為一排排球體：%1</translation>
    </message>
    <message>
        <source>These parts go by the names of their meshes in this format: %1</source>
        <translation>這些部件在此格式中使用其網格的名稱：%1</translation>
    </message>
    <message>
        <source>Names changed to suit this format: %1</source>
        <translation>已配合此格式而更改的名稱：%1</translation>
    </message>
    <message>
        <source>This format cannot hold the names of shapes: %1</source>
        <translation>此格式無法保存形狀的名稱：%1</translation>
    </message>
    <message>
        <source>This format cannot hold the colours of shapes: %1</source>
        <translation>此格式無法保存形狀的顏色：%1</translation>
    </message>
    <message>
        <source>Disabled parts are left out: %1</source>
        <translation>已停用的部件不會匯出：%1</translation>
    </message>
    <message>
        <source>C++ header</source>
        <translation>C++ 標頭檔</translation>
    </message>
    <message>
        <source>C# for XNA, MonoGame and FNA</source>
        <translation>C#（XNA、MonoGame、FNA）</translation>
    </message>
    <message>
        <source>Godot %1 scene</source>
        <translation>Godot %1 場景</translation>
    </message>
    <message>
        <source>JavaScript module, also for three.js</source>
        <translation>JavaScript 模組（亦適用 three.js）</translation>
    </message>
    <message>
        <source>JSON, in model space</source>
        <translation>JSON（模型空間）</translation>
    </message>
    <message>
        <source>MeshInfo XML</source>
        <translation>MeshInfo XML</translation>
    </message>
    <message>
        <source>Unity editor script</source>
        <translation>Unity 編輯器指令碼</translation>
    </message>
    <message>
        <source>Its meshes: %1</source>
        <translation>其網格：%1</translation>
    </message>
    <message>
        <source>Lists of spheres: %1, but meshes in the model: %2.</source>
        <translation>球體清單有 %1 個，但模型有 %2 個網格。</translation>
    </message>
    <message>
        <source>The arrays go by position, but the model has its mesh “%1” at another one.</source>
        <translation>陣列依位置對應，但網格「%1」在模型中位於別的位置。</translation>
    </message>
    <message>
        <source>The model has no mesh called “%1”.</source>
        <translation>模型中沒有名為「%1」的網格。</translation>
    </message>
    <message>
        <source>The mesh “%1” is named more often than the model has it (%2).</source>
        <translation>網格「%1」出現的次數多於模型中的數量（%2）。</translation>
    </message>
    <message>
        <source>%1 is not mentioned, and keeps its spheres.</source>
        <translation>未提及 %1，其球體維持不變。</translation>
    </message>
    <message>
        <source>The scaleModifier %1 is ignored, since percentages do not depend on it.</source>
        <translation>已忽略 scaleModifier %1，因為百分比與它無關。</translation>
    </message>
    <message>
        <source>It holds the conflict markers of an unfinished merge.</source>
        <translation>其中含有未完成合併的衝突標記。</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>檔案大於 %1 MiB。</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>檔案不存在。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>無法讀取檔案：%1</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>檔案是空的。</translation>
    </message>
    <message>
        <source>This is neither a C# Vector4[][] array nor MeshInfo XML.</source>
        <translation>這既不是 C# 的 Vector4[][] 陣列，也不是 MeshInfo XML。</translation>
    </message>
    <message>
        <source>It describes more than one model. Import one at a time.</source>
        <translation>其中描述了多個模型，請一次匯入一個。</translation>
    </message>
    <message>
        <source>Expected a finite number, found %1.</source>
        <translation>應為有限的數字，卻是 %1。</translation>
    </message>
    <message>
        <source>Expected a number above 0, found %1.</source>
        <translation>應為大於 0 的數字，卻是 %1。</translation>
    </message>
    <message>
        <source>“%1” is not a known colour.</source>
        <translation>「%1」不是已知的顏色。</translation>
    </message>
    <message>
        <source>Expected “%1”, found the end of the text.</source>
        <translation>應為「%1」，但文字已結束。</translation>
    </message>
    <message>
        <source>Expected “%1”, found “%2”.</source>
        <translation>應為「%1」，卻是「%2」。</translation>
    </message>
    <message>
        <source>It has more than %1 parts.</source>
        <translation>部件超過 %1 個。</translation>
    </message>
    <message>
        <source>It has more than %1 spheres.</source>
        <translation>球體超過 %1 個。</translation>
    </message>
    <message>
        <source>Names or colours: %1, but lists of spheres: %2.</source>
        <translation>名稱或顏色有 %1 個，但球體清單有 %2 個。</translation>
    </message>
    <message>
        <source>This is not valid XML: %1</source>
        <translation>這不是有效的 XML：%1</translation>
    </message>
    <message>
        <source>The attribute “%1” is missing.</source>
        <translation>缺少屬性「%1」。</translation>
    </message>
    <message>
        <source>The comma in %1 could mark decimals or thousands.</source>
        <translation>%1 中的逗號可能是小數點，也可能是千分位。</translation>
    </message>
    <message>
        <source>SphereFit does not read this format. Export it as glTF, FBX or OBJ.</source>
        <translation>SphereFit 無法讀取此格式，請匯出為 glTF、FBX 或 OBJ。</translation>
    </message>
    <message>
        <source>The model is damaged or incomplete: %1</source>
        <translation>模型已損壞或不完整：%1</translation>
    </message>
    <message>
        <source>The model needs the glTF extension %1. Export it without that.</source>
        <translation>模型需要 glTF 擴充 %1，請在匯出時停用它。</translation>
    </message>
    <message>
        <source>The model has no triangles.</source>
        <translation>模型沒有三角形。</translation>
    </message>
    <message>
        <source>The file is cut short. Export or copy it again.</source>
        <translation>檔案不完整，請重新匯出或複製。</translation>
    </message>
    <message>
        <source>The model needs the file %1, which is not beside it.</source>
        <translation>模型需要檔案 %1，但它不在模型旁。</translation>
    </message>
    <message>
        <source>The file is only a Git LFS pointer. Run “git lfs pull” to fetch it.</source>
        <translation>此檔案只是 Git LFS 指標。請執行「git lfs pull」取得它。</translation>
    </message>
    <message>
        <source>The model needs the file %1, which is only a Git LFS pointer. Run “git lfs pull” to fetch it.</source>
        <translation>模型需要檔案 %1，但它只是 Git LFS 指標。請執行「git lfs pull」取得它。</translation>
    </message>
    <message>
        <source>Every triangle is collapsed or has invalid corners. Look for a scale of 0, or move the model to the origin.</source>
        <translation>所有三角形都已塌陷或頂點無效。請檢查是否有縮放為 0，或將模型移到原點。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>檔案超過 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The model has more than %1 triangles. Export a simpler one.</source>
        <translation>模型的三角形超過 %1 個，請匯出較簡單的版本。</translation>
    </message>
    <message>
        <source>The model has more than %1 parts. Join some of its meshes.</source>
        <translation>模型的部件超過 %1 個，請合併部分網格。</translation>
    </message>
    <message>
        <source>The model’s nodes are nested more than %1 levels deep.</source>
        <translation>模型的節點巢狀超過 %1 層。</translation>
    </message>
    <message>
        <source>Reading it takes more than %1 MiB of memory. It is damaged or too large.</source>
        <translation>讀取時需要超過 %1 MiB 的記憶體，檔案已損壞或過大。</translation>
    </message>
    <message>
        <source>Reading it takes more than %1 s. It is damaged or too large.</source>
        <translation>讀取時間超過 %1 秒，檔案已損壞或過大。</translation>
    </message>
    <message>
        <source>The importer crashed on it. It is probably damaged or half written: export it again.</source>
        <translation>匯入程式在讀取時當掉了。檔案可能已損壞或尚未寫完，請重新匯出。</translation>
    </message>
    <message>
        <source>The program that reads models cannot be started: %1</source>
        <translation>無法啟動讀取模型的程式：%1</translation>
    </message>
    <message>
        <source>FBX %1 is too old. Export it as FBX 2011 or later, or convert it with Autodesk’s FBX Converter.</source>
        <translation>FBX %1 版本太舊。請匯出為 FBX 2011 或更新版本，或使用 Autodesk 的 FBX Converter 轉換。</translation>
    </message>
    <message>
        <source>SphereFit cannot read this file (%1). Export it as glTF or FBX.</source>
        <translation>SphereFit 無法讀取此檔案（%1）。請匯出為 glTF 或 FBX。</translation>
    </message>
    <message>
        <source>The file holds only animation. Open its character and drop this file on it, or use --clips-from.</source>
        <translation>此檔案只含動畫。請先開啟角色，再將此檔案拖放到角色上，或使用 --clips-from。</translation>
    </message>
    <message>
        <source>The file has no clips that move a joint or a node.</source>
        <translation>此檔案沒有任何會帶動關節或節點的動畫片段。</translation>
    </message>
    <message>
        <source>Its clips are for another skeleton. The model does not have: %1.</source>
        <translation>其動畫片段屬於另一副骨架。模型缺少：%1。</translation>
    </message>
    <message>
        <source>Its clips are for another skeleton, whose joints have the same names but other axes (%1). Export both from one rig.</source>
        <translation>其動畫片段屬於另一副骨架，關節名稱相同但軸向不同（%1）。請從同一套綁定匯出兩者。</translation>
    </message>
    <message>
        <source>Loading was cancelled.</source>
        <translation>已取消載入。</translation>
    </message>
    <message>
        <source>Points and lines left out: %1.</source>
        <translation>已略過的點與線：%1。</translation>
    </message>
    <message>
        <source>Triangles without an area left out: %1.</source>
        <translation>已略過沒有面積的三角形：%1。</translation>
    </message>
    <message>
        <source>Triangles with invalid corners left out: %1.</source>
        <translation>已略過頂點無效的三角形：%1。</translation>
    </message>
    <message>
        <source>Meshes without faces left out: %1.</source>
        <translation>已略過沒有面的網格：%1。</translation>
    </message>
    <message>
        <source>The model is so far from the origin that it loses detail. Move it closer.</source>
        <translation>模型離原點太遠而失去細節，請將它移近一些。</translation>
    </message>
    <message>
        <source>The material file %1 was not found.</source>
        <translation>找不到材質檔 %1。</translation>
    </message>
    <message>
        <source>The texture %1 was not found.</source>
        <translation>找不到貼圖 %1。</translation>
    </message>
    <message>
        <source>Joints that the skin names but the file lacks: %1.</source>
        <translation>蒙皮有提到但檔案中缺少的關節：%1。</translation>
    </message>
    <message>
        <source>Skinned vertices that no joint moves: %1.</source>
        <translation>不受任何關節帶動的蒙皮頂點：%1。</translation>
    </message>
    <message>
        <source>The clip %1 moves nothing.</source>
        <translation>動畫片段 %1 沒有帶動任何東西。</translation>
    </message>
    <message>
        <source>The clip %1 has morph targets, which are not played.</source>
        <translation>動畫片段 %1 含有變形目標，這部分不會播放。</translation>
    </message>
    <message>
        <source>The texture %1 cannot be decoded. Save it as PNG.</source>
        <translation>無法解碼貼圖 %1，請另存為 PNG。</translation>
    </message>
    <message>
        <source>Joints that are in only one of the model and %1: %2.</source>
        <translation>只存在於模型或 %1 其中一方的關節：%2。</translation>
    </message>
    <message>
        <source>%1 was made for other proportions. The model keeps its own bone lengths.</source>
        <translation>%1 是為不同的身形比例製作的，模型會保留自己的骨骼長度。</translation>
    </message>
    <message>
        <source>The clip %1 is played only roughly. Bake the animation into one layer, on this skeleton.</source>
        <translation>動畫片段 %1 只能近似播放。請在這副骨架上將動畫烘焙到單一圖層。</translation>
    </message>
    <message>
        <source>Constraints are not played. Bake the animation of: %1.</source>
        <translation>約束不會播放。請烘焙下列項目的動畫：%1。</translation>
    </message>
    <message>
        <source>Dual quaternion skinning is played as linear, so bent joints look thinner. Export with linear skinning: %1.</source>
        <translation>雙四元數蒙皮會以線性方式播放，彎曲的關節會顯得較細。請以線性蒙皮匯出：%1。</translation>
    </message>
    <message>
        <source>Vertex caches and second skins are not played. Bake the animation to the joints of one skin: %1.</source>
        <translation>頂點快取與第二層蒙皮不會播放。請將動畫烘焙到單一蒙皮的關節上：%1。</translation>
    </message>
    <message>
        <source>NURBS and patches are left out. Convert them to polygons: %1.</source>
        <translation>已略過 NURBS 與面片，請將它們轉換為多邊形：%1。</translation>
    </message>
    <message>
        <source>Hidden meshes, which start disabled: %1.</source>
        <translation>隱藏的網格，預設為停用：%1。</translation>
    </message>
    <message>
        <source>Wholly transparent meshes, which start disabled: %1.</source>
        <translation>完全透明的網格，預設為停用：%1。</translation>
    </message>
    <message>
        <source>LODs beyond the first, which start disabled: %1.</source>
        <translation>第一級以外的 LOD，預設為停用：%1。</translation>
    </message>
    <message>
        <source>Collision proxies, which start disabled: %1.</source>
        <translation>碰撞代理網格，預設為停用：%1。</translation>
    </message>
    <message>
        <source>Hidden meshes, LODs and collision proxies that share joints with what is seen are left out: %1.</source>
        <translation>已略過與可見部分共用關節的隱藏網格、LOD 與碰撞代理網格：%1。</translation>
    </message>
    <message>
        <source>Only the default scene is read. Scenes left out: %1.</source>
        <translation>只會讀取預設場景。已略過的場景：%1。</translation>
    </message>
    <message>
        <source>Its %1 frames of vertex animation are not played. Only the first is read.</source>
        <translation>其 %1 個頂點動畫影格不會播放，只會讀取第一格。</translation>
    </message>
    <message>
        <source>Its rig and animation are not read in this format. Export it as glTF or FBX.</source>
        <translation>此格式的綁定與動畫不會被讀取。請匯出為 glTF 或 FBX。</translation>
    </message>
    <message>
        <source>This SphereFit has no format “%1”.</source>
        <translation>此版本的 SphereFit 沒有「%1」格式。</translation>
    </message>
    <message>
        <source>So nothing tells whether the spec is stale.</source>
        <translation>因此無法判斷規格檔是否已過時。</translation>
    </message>
    <message>
        <source>The file that was there is kept as %1.</source>
        <translation>原有的檔案已保留為 %1。</translation>
    </message>
    <message>
        <source>The swivel of %1 is left out: it needs a pivot, an axis that is not 0, and a rising range within 360 degrees of 0.</source>
        <translation>已略過 %1 的轉軸：它需要軸心、不為 0 的軸，以及介於 −360 與 360 度之間的遞增範圍。</translation>
    </message>
    <message>
        <source>The swivel of %1 is left out: the part has no node in the model.</source>
        <translation>已略過 %1 的轉軸：該部件在模型中沒有節點。</translation>
    </message>
    <message>
        <source>The swivel of %1 has a rider that is not in the model: %2.</source>
        <translation>%1 的轉軸帶動了模型中不存在的項目：%2。</translation>
    </message>
    <message>
        <source>Even %1 spheres reach only %2 agreement.</source>
        <translation>即使 %1 個球體也只達到 %2 的吻合度。</translation>
    </message>
    <message>
        <source>It is fitted without these clips, which it lacks: %1.</source>
        <translation>模型缺少這些動畫片段，擬合時不會使用：%1。</translation>
    </message>
    <message>
        <source>It is fitted without these parts, which it lacks: %1.</source>
        <translation>模型缺少這些部件，擬合時不會使用：%1。</translation>
    </message>
    <message>
        <source>Cover does not hold in the clip %1: a joint is scaled to nothing there, or all of a part&apos;s spheres are locked.</source>
        <translation>在動畫片段 %1 中無法完全包覆：有關節被縮放為零，或某個部件的球體全被鎖定。</translation>
    </message>
    <message>
        <source>Cover is proved for the rest pose and %1 sampled poses. Between them a surface may peek out.</source>
        <translation>已證明靜止姿勢與 %1 個取樣姿勢完全包覆；在這些姿勢之間，表面仍可能露出。</translation>
    </message>
    <message numerus="yes">
        <source>The fit kept %n weak points: shapes with a zone or properties of their own.</source>
        <comment>The fit kept %n weak point: a shape with a zone or properties of its own.</comment>
        <translation>
            <numerusform>擬合保留了 %n 個弱點：具有自己的區域或屬性的形狀。</numerusform>
        </translation>
    </message>
    <message>
        <source>The clip %1 moves the meshes of the merged part %2 apart, and its spheres cannot follow them all.</source>
        <translation>動畫片段 %1 會使合併部件 %2 的網格彼此分開，其球體無法全部跟上。</translation>
    </message>
    <message>
        <source>The spec asks to export to %1, outside its project.</source>
        <translation>規格檔要求匯出到其專案之外的 %1。</translation>
    </message>
    <message>
        <source>The spec asks to export to %1, which is hidden.</source>
        <translation>規格檔要求匯出到隱藏的 %1。</translation>
    </message>
    <message>
        <source>The spec asks to export to %1, whose extension is not its format&apos;s.</source>
        <translation>規格檔要求匯出到 %1，但副檔名與格式不符。</translation>
    </message>
    <message>
        <source>This is a model or part of one, which SphereFit never replaces.</source>
        <translation>這是模型或模型的一部分，SphereFit 絕不會取代它。</translation>
    </message>
    <message>
        <source>This is a spec, which an export never replaces.</source>
        <translation>這是規格檔，匯出絕不會取代它。</translation>
    </message>
    <message>
        <source>This is what the new file is made from. Name another file.</source>
        <translation>新檔案正是由此檔案產生，請指定其他檔案。</translation>
    </message>
    <message>
        <source>%1 is the export that %2 keeps. Give one of them another file.</source>
        <translation>%1 是 %2 所保留的匯出檔，請為其中一份規格檔指定其他檔案。</translation>
    </message>
    <message>
        <source>The export would replace %1, which is no export of SphereFit&apos;s.</source>
        <translation>匯出會取代 %1，但它不是 SphereFit 的匯出檔。</translation>
    </message>
    <message>
        <source>zones (%1)</source>
        <translation>區域（%1）</translation>
    </message>
    <message>
        <source>properties (%1)</source>
        <translation>屬性（%1）</translation>
    </message>
    <message>
        <source>keys (%1)</source>
        <translation>鍵（%1）</translation>
    </message>
    <message>
        <source>settings of parts (%1)</source>
        <translation>部件的設定（%1）</translation>
    </message>
    <message numerus="yes">
        <source>%n shapes with work by hand</source>
        <comment>%n shape with work by hand</comment>
        <translation>
            <numerusform>%n 個經手動編輯的形狀</numerusform>
        </translation>
    </message>
    <message>
        <source>The spec names no model.</source>
        <translation>規格檔未指定模型。</translation>
    </message>
    <message>
        <source>Its model %1 cannot be read. %2</source>
        <translation>無法讀取其模型 %1。%2</translation>
    </message>
    <message>
        <source>The exports stay those of %1.</source>
        <translation>匯出設定仍屬於 %1。</translation>
    </message>
    <message>
        <source>%1 could not be read as a spec.</source>
        <translation>無法將 %1 讀取為規格檔。</translation>
    </message>
    <message>
        <source>This changes or drops %1.</source>
        <translation>這會變更或捨棄：%1。</translation>
    </message>
    <message>
        <source>It is now a version %1 spec. A game that loads it needs a runtime that reads that version.</source>
        <translation>它現在是第 %1 版的規格檔。載入它的遊戲需要能讀取該版本的執行階段程式庫。</translation>
    </message>
    <message>
        <source>Your own keys that SphereFit uses too are now called %1.</source>
        <translation>與 SphereFit 同名的自訂鍵已改名為 %1。</translation>
    </message>
    <message>
        <source>Something else has changed %1 on disk.</source>
        <translation>其他程式已變更磁碟上的 %1。</translation>
    </message>
    <message>
        <source>%1 is the spec of another model, which would be left without one.</source>
        <translation>%1 是另一個模型的規格檔，該模型將因此失去規格檔。</translation>
    </message>
    <message>
        <source>%1 holds comments, which saving would drop.</source>
        <translation>%1 含有註解，儲存時會將其捨棄。</translation>
    </message>
    <message>
        <source>It stays, and the result is in %1.</source>
        <translation>原檔保持不變，結果存放在 %1。</translation>
    </message>
    <message>
        <source>The old spec is kept as %1.</source>
        <translation>舊的規格檔保留為 %1。</translation>
    </message>
    <message>
        <source>%1 has no counterpart, so its shapes went to %2: %3.</source>
        <translation>%1 沒有對應的部件，其形狀已移到 %2：%3。</translation>
    </message>
    <message>
        <source>The swivels of these parts are left out: %1.</source>
        <translation>這些部件的轉軸已略過：%1。</translation>
    </message>
    <message>
        <source>New parts: %1.</source>
        <translation>新的部件：%1。</translation>
    </message>
    <message>
        <source>Matched by place, not by name: %1.</source>
        <translation>依位置而非名稱對應：%1。</translation>
    </message>
    <message>
        <source>Left out, with no counterpart and no shape that collides: %1.</source>
        <translation>因沒有對應部件也沒有碰撞形狀而略過：%1。</translation>
    </message>
    <message>
        <source>The export %1 is left out: its scale or rotation may not suit this model.</source>
        <translation>已略去匯出 %1：其縮放或旋轉可能不適合此模型。</translation>
    </message>
    <message>
        <source>This model has no spec.</source>
        <translation>此模型沒有規格檔。</translation>
    </message>
    <message>
        <source>It is applied as an update would leave it.</source>
        <translation>會以更新後的狀態套用它。</translation>
    </message>
    <message>
        <source>The model has changed.</source>
        <translation>模型已變更。</translation>
    </message>
    <message>
        <source>The spheres kept their percentages.</source>
        <translation>球體保留了原有的百分比。</translation>
    </message>
    <message>
        <source>The spheres stayed in place.</source>
        <translation>球體留在原處。</translation>
    </message>
    <message numerus="yes">
        <source>The spheres of %n parts stayed where they were, as after an applied transform.</source>
        <comment>The spheres of %n part stayed where they were, as after an applied transform.</comment>
        <translation>
            <numerusform>%n 個部件的球體留在原處，如同套用變換之後。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The spheres of %n parts moved with their nodes.</source>
        <comment>The spheres of %n part moved with its node.</comment>
        <translation>
            <numerusform>%n 個部件的球體已隨其節點移動。</numerusform>
        </translation>
    </message>
    <message>
        <source>They fit badly now, with %1 agreement.</source>
        <translation>它們現在並不吻合，吻合度為 %1。</translation>
    </message>
    <message>
        <source>Agreement is %1.</source>
        <translation>吻合度為 %1。</translation>
    </message>
    <message>
        <source>These parts have found their renamed nodes: %1.</source>
        <translation>這些部件已找到改名後的節點：%1。</translation>
    </message>
    <message>
        <source>These parts keep their spheres, but are disabled while their meshes are gone: %1.</source>
        <translation>這些部件保留其球體，但在網格消失期間會停用：%1。</translation>
    </message>
    <message>
        <source>The meshes of these parts are back: %1.</source>
        <translation>這些部件的網格已恢復：%1。</translation>
    </message>
    <message>
        <source>The node of %1 is gone, so it now moves with %2.</source>
        <translation>%1 的節點已消失，因此現在跟隨 %2。</translation>
    </message>
    <message>
        <source>The spec is stale: its model has changed.</source>
        <translation>規格檔已過時：其模型已變更。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1</source>
        <translation>這不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <translation>巢狀結構超過 %1 層。</translation>
    </message>
    <message>
        <source>The key “%1” stands twice.</source>
        <translation>鍵「%1」出現了兩次。</translation>
    </message>
    <message>
        <source>This is not a SphereFit spec: it has no “format”: “spherefit”.</source>
        <translation>這不是 SphereFit 規格檔：缺少「format」:「spherefit」。</translation>
    </message>
    <message>
        <source>Format version %1 needs a newer SphereFit; this one reads up to version %2.</source>
        <translation>格式版本 %1 需要較新的 SphereFit；目前的版本最高只能讀取第 %2 版。</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>缺少鍵「%1」。</translation>
    </message>
    <message>
        <source>Expected an object, found %1.</source>
        <translation>應為物件，卻是 %1。</translation>
    </message>
    <message>
        <source>Expected a list, found %1.</source>
        <translation>應為清單，卻是 %1。</translation>
    </message>
    <message>
        <source>Expected text in quotes, found %1.</source>
        <translation>應為加上引號的文字，卻是 %1。</translation>
    </message>
    <message>
        <source>Expected true or false, found %1.</source>
        <translation>應為 true 或 false，卻是 %1。</translation>
    </message>
    <message>
        <source>Expected a list of %1 numbers.</source>
        <translation>應為含 %1 個數字的清單。</translation>
    </message>
    <message>
        <source>Expected a colour such as #ff8800, found %1.</source>
        <translation>應為 #ff8800 這類顏色，卻是 %1。</translation>
    </message>
    <message>
        <source>A property is a number, text, true, false or null, not %1.</source>
        <translation>屬性須為數字、文字、true、false 或 null，而非 %1。</translation>
    </message>
    <message>
        <source>Expected one of: %1</source>
        <translation>應為下列之一：%1</translation>
    </message>
    <message>
        <source>The text is not Unicode here. Save the file as UTF-8.</source>
        <translation>此處的文字不是 Unicode，請將檔案存為 UTF-8。</translation>
    </message>
    <message>
        <source>This is a Git conflict marker. Finish the merge first.</source>
        <translation>這是 Git 衝突標記，請先完成合併。</translation>
    </message>
    <message>
        <source>An object has more than %1 keys.</source>
        <translation>某個物件的鍵超過 %1 個。</translation>
    </message>
    <message>
        <source>It has more than %1 values.</source>
        <translation>值超過 %1 個。</translation>
    </message>
    <message>
        <source>The zone “%1” is not in its list of zones.</source>
        <translation>區域「%1」不在其區域清單中。</translation>
    </message>
    <message>
        <source>Two zones are named “%1”.</source>
        <translation>有兩個區域都名為「%1」。</translation>
    </message>
    <message>
        <source>head</source>
        <translation>頭部</translation>
    </message>
    <message>
        <source>neck</source>
        <translation>頸部</translation>
    </message>
    <message>
        <source>chest</source>
        <translation>胸部</translation>
    </message>
    <message>
        <source>belly</source>
        <translation>腹部</translation>
    </message>
    <message>
        <source>pelvis</source>
        <translation>骨盆</translation>
    </message>
    <message>
        <source>upper arm</source>
        <translation>上臂</translation>
    </message>
    <message>
        <source>forearm</source>
        <translation>前臂</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>手</translation>
    </message>
    <message>
        <source>thigh</source>
        <translation>大腿</translation>
    </message>
    <message>
        <source>upper leg</source>
        <translation>大腿</translation>
    </message>
    <message>
        <source>shin</source>
        <translation>小腿</translation>
    </message>
    <message>
        <source>lower leg</source>
        <translation>小腿</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>腳</translation>
    </message>
    <message>
        <source>wing</source>
        <translation>翅膀</translation>
    </message>
    <message>
        <source>tail</source>
        <translation>尾巴</translation>
    </message>
    <message>
        <source>front %1</source>
        <translation>前%1</translation>
    </message>
    <message>
        <source>hind %1</source>
        <translation>後%1</translation>
    </message>
    <message>
        <source>left %1</source>
        <translation>左%1</translation>
    </message>
    <message>
        <source>right %1</source>
        <translation>右%1</translation>
    </message>
    <message>
        <source>The body comes first, and the budget leaves this gear bare: %1.</source>
        <translation>身體優先，額度不足以涵蓋這些裝備：%1。</translation>
    </message>
    <message>
        <source>Left out, since this skin lacks their meshes: %1.</source>
        <translation>此外觀沒有這些部件的網格，因此略去：%1。</translation>
    </message>
    <message>
        <source>It is no skin for %1: that needs joints of the same names and rest pose.</source>
        <translation>這不是 %1 的外觀：關節的名稱與靜止姿勢必須相同。</translation>
    </message>
    <message>
        <source>There is no mesh “%1”. It has: %2.</source>
        <translation>沒有名為「%1」的網格。現有的網格：%2。</translation>
    </message>
    <message>
        <source>Every mesh would be left out. At least one must count.</source>
        <translation>所有網格都會被排除。至少要保留一個。</translation>
    </message>
    <message>
        <source>Several bodies lie in one place. %1 counts, and these are left out: %2.</source>
        <translation>同一位置有多個身體。採用 %1，並排除：%2。</translation>
    </message>
    <message>
        <source>Several bodies lie in one place, and all count. Leave out all but one: %1.</source>
        <translation>同一位置有多個身體，而且全都計入。請只保留一個：%1。</translation>
    </message>
    <message>
        <source>The spec leaves out meshes that the model does not have: %1.</source>
        <translation>規格檔排除了模型中不存在的網格：%1。</translation>
    </message>
    <message>
        <source>This format holds only spheres, and “%1” in %2 is a box. Turn the boxes into capsules or spheres, or choose another format.</source>
        <translation>此格式只能容納球體，而 %2 中的「%1」是方塊。請將方塊轉為膠囊或球體，或改用其他格式。</translation>
    </message>
    <message>
        <source>glTF shapes, also for Unreal</source>
        <translation>glTF 形狀，也適用於 Unreal</translation>
    </message>
    <message>
        <source>GLB shapes, also for Unreal</source>
        <translation>GLB 形狀，也適用於 Unreal</translation>
    </message>
    <message>
        <source>A rotation cannot be all zeros. For no turn, write [0, 0, 0, 1].</source>
        <translation>旋轉不能全為零。若不旋轉，請寫 [0, 0, 0, 1]。</translation>
    </message>
    <message>
        <source>A shape is a box or a capsule: it cannot have both “box” and “end”.</source>
        <translation>形狀只能是方塊或膠囊其中之一：不能同時有「box」和「end」。</translation>
    </message>
    <message>
        <source>At that rate the clip takes over a million ticks.</source>
        <translation>以這個頻率，動畫片段會超過一百萬個時脈。</translation>
    </message>
    <message>
        <source>These clips are gone or renamed, so their windows never open: %1.</source>
        <translation>這些動畫片段已不存在或已改名，因此它們的時間窗永遠不會開啟：%1。</translation>
    </message>
    <message>
        <source>These clips end before a window of theirs does: %1.</source>
        <translation>這些動畫片段比它們的某個時間窗更早結束：%1。</translation>
    </message>
    <message>
        <source>These stay parts of their own, since their zones, sets or properties differ: %1.</source>
        <translation>這些仍是各自的部件，因為它們的區域、群組或屬性不同：%1。</translation>
    </message>
    <message>
        <source>With the preset&apos;s sets the spec would have more than %1.</source>
        <translation>加上預設集的群組後，規格檔的群組會超過 %1 個。</translation>
    </message>
    <message>
        <source>The model lacks these clips, so the preset&apos;s windows in them are left out: %1.</source>
        <translation>模型沒有這些動畫片段，因此略過預設集在其中的時間窗：%1。</translation>
    </message>
    <message>
        <source>In this engine the layer must be from %1 to %2, since hitboxes take three in a row.</source>
        <translation>在這個引擎中，圖層必須介於 %1 到 %2，因為碰撞盒會連續使用三個圖層。</translation>
    </message>
    <message>
        <source>This format cannot switch sets, so it has only the shapes that a bullet hits at first: %1</source>
        <translation>這個格式無法切換群組，因此只含子彈一開始會命中的形狀：%1</translation>
    </message>
    <message>
        <source>Baked clips are in model space, as the spec is. Put a scale or a turn into the game&apos;s world matrix.</source>
        <translation>烘焙的動畫片段和規格檔一樣位於模型空間。請把縮放或旋轉放進遊戲的世界矩陣。</translation>
    </message>
    <message>
        <source>Clips cannot be baked without the model.</source>
        <translation>沒有模型就無法烘焙動畫片段。</translation>
    </message>
    <message>
        <source>%1: %2 s</source>
        <translation>%1：%2 秒</translation>
    </message>
    <message>
        <source>The baked clips would take more than %1 MiB, or %2 MiB of memory. Give the spec fewer clip files.</source>
        <translation>烘焙的動畫片段會超過 %1 MiB，或佔用超過 %2 MiB 的記憶體。請減少規格檔的動畫片段檔案。</translation>
    </message>
    <message numerus="yes">
        <source>%n clips, %1 kB</source>
        <comment>%n clip, %1 kB</comment>
        <translation>
            <numerusform>%n 個動畫片段，%1 kB</numerusform>
        </translation>
    </message>
    <message>
        <source>Baked clips, for the runtime</source>
        <translation>烘焙的動畫片段，供執行階段程式庫使用</translation>
    </message>
    <message>
        <source>The script measures Unreal&apos;s import itself, and takes no scale or rotation.</source>
        <translation>指令碼會自行量測 Unreal 的匯入結果，不接受縮放或旋轉。</translation>
    </message>
    <message>
        <source>Unreal editor script, for a physics asset</source>
        <translation>Unreal 編輯器指令碼，用於物理資產</translation>
    </message>
    <message>
        <source>sets (%1)</source>
        <translation>群組（%1）</translation>
    </message>
    <message>
        <source>windows (%1)</source>
        <translation>時間窗（%1）</translation>
    </message>
    <message>
        <source>The set “%1” is not in its list of sets.</source>
        <translation>群組「%1」不在群組清單中。</translation>
    </message>
    <message>
        <source>Two sets are named “%1”.</source>
        <translation>有兩個群組都叫「%1」。</translation>
    </message>
    <message>
        <source>It has more than %1 sets.</source>
        <translation>群組超過 %1 個。</translation>
    </message>
    <message>
        <source>It has more than %1 windows.</source>
        <translation>時間窗超過 %1 個。</translation>
    </message>
    <message>
        <source>The window runs backwards: “to” lies before “from”.</source>
        <translation>時間窗是倒著的：「to」早於「from」。</translation>
    </message>
    <message>
        <source>Expected 0 or more, found %1.</source>
        <translation>應為 0 或更大，卻是 %1。</translation>
    </message>
    <message>
        <source>These are no baked clips. “export --format clips” writes them.</source>
        <translation>這不是烘焙的動畫片段。請用「export --format clips」寫出。</translation>
    </message>
    <message>
        <source>Baked clips of version %1 need a newer SphereFit.</source>
        <translation>第 %1 版的烘焙動畫片段需要較新的 SphereFit。</translation>
    </message>
    <message>
        <source>The file is cut short. Export it again.</source>
        <translation>檔案不完整。請重新匯出。</translation>
    </message>
    <message>
        <source>The file is damaged. Export it again.</source>
        <translation>檔案已損毀。請重新匯出。</translation>
    </message>
    <message>
        <source>These clips were baked for another spec, or before its shapes changed. They are of “%1”. Export them again.</source>
        <translation>這些動畫片段是為另一個規格檔烘焙的，或烘焙後形狀已變更。它們屬於「%1」。請重新匯出。</translation>
    </message>
    <message>
        <source>The clips would take more than %1 MiB of memory.</source>
        <translation>動畫片段會佔用超過 %1 MiB 的記憶體。</translation>
    </message>
    <message>
        <source>Its sets and windows do not count until its “version” is 3.</source>
        <translation>「version」為 3 時，它的群組與時間窗才會生效。</translation>
    </message>
    <message>
        <source>These keys of sets or windows do nothing: %1. The game&apos;s data goes under “properties”, and your own under “extras”.</source>
        <translation>群組或時間窗的這些鍵沒有作用：%1。遊戲的資料請放在「properties」之下，自己的資料請放在「extras」之下。</translation>
    </message>
    <message>
        <source>These attacks or blocks have no shape: %1.</source>
        <translation>這些攻擊或格擋沒有形狀：%1。</translation>
    </message>
    <message>
        <source>Parts have new names, which your game may ask for: %1.</source>
        <translation>部件有了新名稱，而您的遊戲可能依名稱尋找它們：%1。</translation>
    </message>
    <message>
        <source>The budget is too small to hold this gear to the gap limit: %1.</source>
        <translation>額度太少，這些裝備無法守住間隙上限：%1。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Add sphere</source>
        <translation>新增球體</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>半徑 %1</translation>
    </message>
    <message>
        <source>Add chain</source>
        <translation>新增球鏈</translation>
    </message>
    <message numerus="yes">
        <source>%n sphere(s), scroll for more or fewer</source>
        <translation>
            <numerusform>%n 個球體，捲動可增減</numerusform>
        </translation>
    </message>
    <message>
        <source>Click the model to add a sphere as thick as the mesh there. Drag to size it yourself.</source>
        <translation>點擊模型即可新增與該處網格等厚的球體。拖曳可自訂大小。</translation>
    </message>
    <message>
        <source>Drag along a wing or a barrel to lay a row of spheres. Scroll while dragging for more or fewer.</source>
        <translation>沿機翼或砲管拖曳以排出一列球體。拖曳時捲動可增減數量。</translation>
    </message>
    <message>
        <source>Autosave is not working, so save often.</source>
        <translation>自動儲存無法運作，請經常儲存。</translation>
    </message>
    <message>
        <source>SphereFit ended unexpectedly. It kept your unsaved work on %1 from %2.</source>
        <translation>SphereFit 意外結束，已保留您在 %2 對 %1 所做的未儲存變更。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復原工作</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>The clipboard holds no spheres.</source>
        <translation>剪貼簿中沒有球體。</translation>
    </message>
    <message>
        <source>Select the part to paste into.</source>
        <translation>請選取要貼入的部件。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Sphere %1</source>
        <translation>球體 %1</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>再製</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微調位置</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>調整大小</translation>
    </message>
    <message>
        <source>Snap to middle of mesh</source>
        <translation>對齊網格中央</translation>
    </message>
    <message>
        <source>Move to part</source>
        <translation>移至部件</translation>
    </message>
    <message>
        <source>Merge parts</source>
        <translation>合併部件</translation>
    </message>
    <message>
        <source>Reset to default sphere</source>
        <translation>重設為預設球體</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>分離</translation>
    </message>
    <message>
        <source>Re-assign part</source>
        <translation>重新指派部件</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>變更顏色</translation>
    </message>
    <message>
        <source>Enable part</source>
        <translation>啟用部件</translation>
    </message>
    <message>
        <source>Disable part</source>
        <translation>停用部件</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>鎖定</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解除鎖定</translation>
    </message>
    <message>
        <source>Change properties</source>
        <translation>變更屬性</translation>
    </message>
    <message>
        <source>Change bullet directions</source>
        <translation>變更子彈方向</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>匯入</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>front</source>
        <translation>前</translation>
    </message>
    <message>
        <source>back</source>
        <translation>後</translation>
    </message>
    <message>
        <source>upper</source>
        <translation>上</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Refine</source>
        <translation>精修</translation>
    </message>
    <message>
        <source>Auto-fit</source>
        <translation>自動擬合</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>第 %1 行，第 %2 欄</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>記憶體不足。</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Phantom hit</source>
        <translation>誤判命中</translation>
    </message>
    <message>
        <source>Missed hit</source>
        <translation>漏判命中</translation>
    </message>
    <message>
        <source>Clean miss</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>前方</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>後方</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右方</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左方</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上方</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下方</translation>
    </message>
    <message>
        <source>Default sphere</source>
        <translation>預設球體</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Two fingers orbit · Shift pans · Pinch zooms</source>
        <translation>雙指環繞 · Shift 平移 · 捏合縮放</translation>
    </message>
    <message>
        <source>Middle or right drag orbits · Shift pans · Wheel zooms</source>
        <translation>中鍵或右鍵拖曳環繞 · Shift 平移 · 滾輪縮放</translation>
    </message>
    <message>
        <source>Alt+drag orbits · Middle drag pans · Wheel zooms</source>
        <translation>Alt+拖曳環繞 · 中鍵拖曳平移 · 滾輪縮放</translation>
    </message>
    <message>
        <source>Click to fire from the camera, or drag to strafe. Orbit to see where the shots went.</source>
        <translation>點擊從攝影機射擊，拖曳可掃射。環繞視角即可查看彈道。</translation>
    </message>
    <message>
        <source>Drag either model against the other. Spheres that touch light up.</source>
        <translation>將任一模型拖向另一個，相碰的球體會亮起。</translation>
    </message>
    <message>
        <source>Drag the target to move it. The Range panel scales it, spins it and adds a second model.</source>
        <translation>拖曳以移動目標。靶場面板可縮放、旋轉目標並加入第二個模型。</translation>
    </message>
    <message>
        <source>The spec beside this model cannot be opened.</source>
        <translation>無法開啟此模型旁的規格檔。</translation>
    </message>
    <message>
        <source>The spec names no model.</source>
        <translation>規格檔未指定模型。</translation>
    </message>
    <message>
        <source>The spheres are here, but their model is not. Where is it now?</source>
        <translation>球體還在，但找不到模型。它現在在哪裡？</translation>
    </message>
    <message>
        <source>Locate model…</source>
        <translation>尋找模型…</translation>
    </message>
    <message>
        <source>The model changed on disk and cannot be read, so the last good one stays.</source>
        <translation>磁碟上的模型已變更且無法讀取，因此保留上一個可用的版本。</translation>
    </message>
    <message>
        <source>Follow the changed model</source>
        <translation>配合變更後的模型</translation>
    </message>
    <message>
        <source>Scale them with it</source>
        <translation>隨模型縮放</translation>
    </message>
    <message numerus="yes">
        <source>The mesh of %n part(s) is gone or renamed. The spheres are kept: re-assign them in the inspector.</source>
        <translation>
            <numerusform>有 %n 個部件的網格已消失或改名。球體已保留，請在檢閱器中重新指派。</numerusform>
        </translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選取</translation>
    </message>
    <message>
        <source>Load from disk</source>
        <translation>從磁碟載入</translation>
    </message>
    <message>
        <source>Sample fighter</source>
        <translation>範例戰鬥機</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Click a sphere to select it, again for the one behind. Drag a box for several; Shift adds.</source>
        <translation>點擊球體以選取，再點一次選取後方的球體。框選可選多個，Shift 可加選。</translation>
    </message>
    <message>
        <source>Drag to move, or drag the outline to resize. Ctrl snaps, Esc cancels.</source>
        <translation>拖曳以移動，拖曳輪廓以調整大小。Ctrl 吸附，Esc 取消。</translation>
    </message>
    <message>
        <source>Drag a ring to turn the selected spheres as a group. Ctrl snaps.</source>
        <translation>拖曳圓環以整組旋轉所選球體。Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Drag the ring to scale the group, or an axis to spread it. Ctrl snaps.</source>
        <translation>拖曳圓環以縮放群組，拖曳軸以拉開間距。Ctrl 吸附。</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>透視</translation>
    </message>
    <message>
        <source>Agreement by number of spheres</source>
        <translation>吻合度與球體數量</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>估算中…</translation>
    </message>
    <message numerus="yes">
        <source>%n sphere(s): about %1</source>
        <translation>
            <numerusform>%n 個球體：約 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Search commands</source>
        <translation>搜尋指令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>復原：%1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪下</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Paste in place</source>
        <translation>原地貼上</translation>
    </message>
    <message>
        <source>Paste as percentages</source>
        <translation>以百分比貼上</translation>
    </message>
    <message>
        <source>Select all spheres</source>
        <translation>選取所有球體</translation>
    </message>
    <message>
        <source>Cancel or deselect</source>
        <translation>取消或取消選取</translation>
    </message>
    <message>
        <source>Improves your spheres in place, and keeps their names and colours.</source>
        <translation>就地改善您的球體，並保留名稱與顏色。</translation>
    </message>
    <message>
        <source>Live symmetry</source>
        <translation>即時對稱</translation>
    </message>
    <message>
        <source>Whatever you do on one side happens on the other too.</source>
        <translation>在一側所做的操作也會套用到另一側。</translation>
    </message>
    <message>
        <source>Mirror axis</source>
        <translation>鏡像軸</translation>
    </message>
    <message>
        <source>Mirror across %1</source>
        <translation>沿 %1 軸鏡像</translation>
    </message>
    <message>
        <source>Mirror to the other side</source>
        <translation>鏡像到另一側</translation>
    </message>
    <message>
        <source>Centre in the mesh</source>
        <translation>置於網格中央</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>鎖定或解除鎖定</translation>
    </message>
    <message>
        <source>Enable or disable parts</source>
        <translation>啟用或停用部件</translation>
    </message>
    <message>
        <source>Select, move and resize spheres.</source>
        <translation>選取、移動球體並調整大小。</translation>
    </message>
    <message>
        <source>Turn a group of spheres.</source>
        <translation>旋轉一組球體。</translation>
    </message>
    <message>
        <source>Scale or spread a group of spheres.</source>
        <translation>縮放或拉開一組球體。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Click the model to add a sphere inside it.</source>
        <translation>點擊模型以在其內部新增球體。</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>球鏈</translation>
    </message>
    <message>
        <source>Drag along a wing or a barrel for a row of spheres.</source>
        <translation>沿機翼或砲管拖曳以排出一列球體。</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>射擊</translation>
    </message>
    <message>
        <source>Fire bullets, and see what the game will see.</source>
        <translation>發射子彈，預覽遊戲中的判定。</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>推動</translation>
    </message>
    <message>
        <source>Drag the target, or a second model against it.</source>
        <translation>拖曳目標，或將第二個模型推向它。</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Drag in steps. Holding Ctrl does the opposite.</source>
        <translation>以固定間距拖曳。按住 Ctrl 則相反。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>What this format cannot hold</source>
        <translation>此格式無法保存的內容</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Unit scale</source>
        <translation>單位比例</translation>
    </message>
    <message>
        <source>Your game&apos;s units in one unit of the model.</source>
        <translation>模型的一個單位等於遊戲中的多少單位。</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未匯出任何內容。</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>無法開啟檔案。</translation>
    </message>
    <message>
        <source>Open a model or a spec</source>
        <translation>開啟模型或規格檔</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>開啟最近的檔案</translation>
    </message>
    <message>
        <source>Open the sample</source>
        <translation>開啟範例</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存新檔…</translation>
    </message>
    <message>
        <source>Import XNA subdivisions…</source>
        <translation>匯入 XNA 細分球體…</translation>
    </message>
    <message>
        <source>From C# arrays or MeshInfo XML. You can also paste them.</source>
        <translation>來自 C# 陣列或 MeshInfo XML，也可以直接貼上。</translation>
    </message>
    <message>
        <source>For Godot, Unity, Unreal, MonoGame or C++.</source>
        <translation>適用於 Godot、Unity、Unreal、MonoGame 或 C++。</translation>
    </message>
    <message>
        <source>Second model</source>
        <translation>第二個模型</translation>
    </message>
    <message>
        <source>Add one from a file…</source>
        <translation>從檔案加入…</translation>
    </message>
    <message>
        <source>Models and specs</source>
        <translation>模型與規格檔</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Where is the model?</source>
        <translation>模型在哪裡？</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未匯入任何內容。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在開啟 %1…</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>要儲存對 %1 的變更嗎？</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆寫</translation>
    </message>
    <message>
        <source>Save the spec</source>
        <translation>儲存規格檔</translation>
    </message>
    <message>
        <source>Specs</source>
        <translation>規格檔</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>The spec was not saved.</source>
        <translation>規格檔未儲存。</translation>
    </message>
    <message>
        <source>Spheres</source>
        <translation>球體數</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>吻合度</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Give the number of spheres, or the agreement that the fewest spheres should reach.</source>
        <translation>指定球體數量，或指定要以最少球體達到的吻合度。</translation>
    </message>
    <message>
        <source>From all round</source>
        <translation>來自四面八方</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>沿 %1 軸</translation>
    </message>
    <message>
        <source>In the %1 plane</source>
        <translation>在 %1 平面上</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>貼合</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>包覆</translation>
    </message>
    <message>
        <source>Match balances phantom hits against missed ones. Cover never misses: every triangle lies inside its part&apos;s spheres.</source>
        <translation>貼合會權衡誤判與漏判。包覆絕不漏判：每個三角形都在其部件的球體內。</translation>
    </message>
    <message>
        <source>Generosity</source>
        <translation>寬容度</translation>
    </message>
    <message>
        <source>Further right, the spheres grow to miss fewer hits, at the price of more phantom hits.</source>
        <translation>越往右，球體越大、漏判越少，但誤判會增加。</translation>
    </message>
    <message>
        <source>Gap limit</source>
        <translation>間隙上限</translation>
    </message>
    <message>
        <source>How far any surface may stick out of the spheres, as a share of the model&apos;s radius. It keeps wing tips and barrels from going bare.</source>
        <translation>表面可突出球體的最大距離，以模型半徑的比例表示，可避免翼尖和砲管沒有球體。</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>品質</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Bullets</source>
        <translation>子彈</translation>
    </message>
    <message>
        <source>For side-on and top-down games: the directions in which bullets fly. The score and the fit respect it, and the spec remembers it.</source>
        <translation>適用於橫向與俯視遊戲：子彈飛行的方向。評分與擬合都會依此進行，並記錄在規格檔中。</translation>
    </message>
    <message>
        <source>All clips</source>
        <translation>所有片段</translation>
    </message>
    <message>
        <source>This clip</source>
        <translation>目前片段</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>靜止姿勢</translation>
    </message>
    <message>
        <source>Poses</source>
        <translation>姿勢</translation>
    </message>
    <message>
        <source>The fit is judged on poses sampled from these, and chooses each sphere&apos;s joint.</source>
        <translation>擬合會以從中取樣的姿勢評估，並為每個球體選擇關節。</translation>
    </message>
    <message>
        <source>Symmetric across %1</source>
        <translation>沿 %1 軸對稱</translation>
    </message>
    <message>
        <source>Selected parts only</source>
        <translation>僅限所選部件</translation>
    </message>
    <message>
        <source>Select a sphere or a part to edit its name, colour and numbers.</source>
        <translation>選取球體或部件以編輯其名稱、顏色與數值。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>屬性</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>綠色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黃色</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>藍綠色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉紅色</translation>
    </message>
    <message>
        <source>Other colour…</source>
        <translation>其他顏色…</translation>
    </message>
    <message>
        <source>The part&apos;s colour</source>
        <translation>部件的顏色</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Locked against auto-fit</source>
        <translation>自動擬合時鎖定</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>啟用</translation>
    </message>
    <message>
        <source>Enabled: the part collides, and is scored and fitted</source>
        <translation>啟用：此部件會參與碰撞、評分與擬合</translation>
    </message>
    <message>
        <source>Gives a folded joint, such as a finger, or a merged mesh a part of its own. Merging parts undoes it.</source>
        <translation>讓併入的關節（如手指）或合併的網格成為獨立部件。合併部件即可還原。</translation>
    </message>
    <message>
        <source>Re-assign to</source>
        <translation>重新指派給</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>已選取 %1 個</translation>
    </message>
    <message>
        <source>Its mesh is gone or renamed.</source>
        <translation>其網格已消失或改名。</translation>
    </message>
    <message>
        <source>Triangles: %L1</source>
        <translation>三角形：%L1</translation>
    </message>
    <message>
        <source>Default radius: %1</source>
        <translation>預設半徑：%1</translation>
    </message>
    <message>
        <source>Moves with: %1</source>
        <translation>跟隨：%1</translation>
    </message>
    <message>
        <source>Agreement: %1</source>
        <translation>吻合度：%1</translation>
    </message>
    <message>
        <source>Phantom: %1</source>
        <translation>誤判：%1</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>漏判：%1</translation>
    </message>
    <message>
        <source>The picture cannot be written.</source>
        <translation>無法寫入圖片。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Spheres</source>
        <translation>球體(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Range</source>
        <translation>靶場(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>視窗(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Preferences</source>
        <translation>偏好設定(&amp;P)</translation>
    </message>
    <message>
        <source>He&amp;lp</source>
        <translation>說明(&amp;L)</translation>
    </message>
    <message>
        <source>About SphereFit</source>
        <translation>關於 SphereFit</translation>
    </message>
    <message>
        <source>Collision spheres that bullets agree with.</source>
        <translation>與子彈判定相符的碰撞球體。</translation>
    </message>
    <message>
        <source>MIT licence. The German and Chinese texts are model-translated.</source>
        <translation>MIT 授權。德文與中文文字由語言模型翻譯。</translation>
    </message>
    <message>
        <source>Controls as in Blender</source>
        <translation>Blender 操作方式</translation>
    </message>
    <message>
        <source>Controls as in Maya, Unity and Unreal</source>
        <translation>Maya、Unity、Unreal 操作方式</translation>
    </message>
    <message>
        <source>Trackpad gestures</source>
        <translation>觸控板手勢</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>大綱</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>檢閱器</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>擬合</translation>
    </message>
    <message>
        <source>Firing range</source>
        <translation>靶場</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>依名稱篩選</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>重設版面配置</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>多種值</translation>
    </message>
    <message>
        <source>Parts and spheres</source>
        <translation>部件與球體</translation>
    </message>
    <message>
        <source>Locked: auto-fit leaves the sphere alone</source>
        <translation>鎖定：自動擬合不會更動此球體</translation>
    </message>
    <message>
        <source>Show or hide, in the editor only</source>
        <translation>顯示或隱藏（僅限編輯器）</translation>
    </message>
    <message>
        <source>Agreement of the part&apos;s spheres with its own mesh</source>
        <translation>部件的球體與其自身網格的吻合度</translation>
    </message>
    <message>
        <source>Data for your game, such as damage: a number, true, false or text. Clear a name to remove it.</source>
        <translation>供遊戲使用的資料（如傷害）：數字、true、false 或文字。清除名稱即可移除。</translation>
    </message>
    <message>
        <source>Add a property</source>
        <translation>新增屬性</translation>
    </message>
    <message>
        <source>Bullet radius</source>
        <translation>子彈半徑</translation>
    </message>
    <message>
        <source>In model units.</source>
        <translation>以模型單位表示。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>In model units a second. At 0 bullets arrive at once.</source>
        <translation>每秒的模型單位。設為 0 時子彈會立即抵達。</translation>
    </message>
    <message>
        <source>Burst</source>
        <translation>連發數</translation>
    </message>
    <message>
        <source>Bullets for each click.</source>
        <translation>每次點擊發射的子彈數。</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Of a burst, from its middle to its edge.</source>
        <translation>連發時從中心到邊緣的角度。</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>齊射數</translation>
    </message>
    <message>
        <source>Bullets in a volley.</source>
        <translation>一次齊射的子彈數。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>自轉</translation>
    </message>
    <message>
        <source>Show these shots</source>
        <translation>顯示這類射擊</translation>
    </message>
    <message>
        <source>Shot log</source>
        <translation>射擊紀錄</translation>
    </message>
    <message>
        <source>By part</source>
        <translation>依部件</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>預設 %1</translation>
    </message>
    <message>
        <source>The grey mark is what the default spheres score.</source>
        <translation>灰色標記是預設球體的得分。</translation>
    </message>
    <message>
        <source>Of the bullets that hit the model or a sphere, those that hit both. Higher is better.</source>
        <translation>在命中模型或球體的子彈中，同時命中兩者的比例。越高越好。</translation>
    </message>
    <message>
        <source>Phantom</source>
        <translation>誤判</translation>
    </message>
    <message>
        <source>Of the bullets that hit a sphere, those that miss the model: “That never touched me.”</source>
        <translation>在命中球體的子彈中，沒打到模型的比例：「根本沒碰到我。」</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>漏判</translation>
    </message>
    <message>
        <source>Of the bullets that hit the model, those that miss every sphere: “I hit him and nothing happened.”</source>
        <translation>在命中模型的子彈中，沒打到任何球體的比例：「我打中了，卻沒反應。」</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Vector4</source>
        <translation>Vector4</translation>
    </message>
    <message>
        <source>Model units</source>
        <translation>模型單位</translation>
    </message>
    <message>
        <source>Fractions of the part&apos;s default sphere, as the spec stores them: 0.5 is its middle. Type, or drag sideways.</source>
        <translation>相對於部件預設球體的比例，即規格檔儲存的值：0.5 為其中心。可輸入或左右拖曳。</translation>
    </message>
    <message>
        <source>The same sphere in model space. Type, or drag sideways.</source>
        <translation>同一球體在模型空間中的值。可輸入或左右拖曳。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半徑</translation>
    </message>
    <message>
        <source>Change numbers</source>
        <translation>變更數值</translation>
    </message>
    <message>
        <source>Or drop a glTF, FBX, OBJ or other model file on this window.</source>
        <translation>或將 glTF、FBX、OBJ 等模型檔拖放到此視窗。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的檔案</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Choose a clip to see the spheres in motion</source>
        <translation>選擇動畫片段以觀看球體的動態</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>動畫片段</translation>
    </message>
    <message>
        <source>This clip: %1 agreement, at worst %2 at %3. Hits on the wrong part: %4.</source>
        <translation>此片段：吻合度 %1，最差為 %3 時的 %2。算錯部件的命中：%4。</translation>
    </message>
    <message>
        <source>%1 of all hits strike %2 and count for %3.</source>
        <translation>所有命中有 %1 打在 %2，卻算給 %3。</translation>
    </message>
    <message>
        <source>Step for snapping and the arrow keys, in model units</source>
        <translation>吸附與方向鍵的間距（模型單位）</translation>
    </message>
    <message>
        <source>Spheres in a chain</source>
        <translation>每條球鏈的球體數</translation>
    </message>
    <message>
        <source>Fill the width</source>
        <translation>填滿寬度</translation>
    </message>
    <message>
        <source>Stay inside</source>
        <translation>留在內部</translation>
    </message>
    <message>
        <source>Whether a chain&apos;s spheres fill the width of a flat wing, or only its thickness</source>
        <translation>球鏈的球體要填滿扁平機翼的寬度，或僅其厚度</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具列</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已儲存 %1</translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation>聚焦所選項目</translation>
    </message>
    <message>
        <source>Frame everything</source>
        <translation>聚焦全部</translation>
    </message>
    <message>
        <source>Look from</source>
        <translation>觀看方向</translation>
    </message>
    <message>
        <source>Perspective or orthographic</source>
        <translation>透視或正交</translation>
    </message>
    <message>
        <source>Four views</source>
        <translation>四視圖</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>向上軸</translation>
    </message>
    <message>
        <source>%1 is up</source>
        <translation>%1 軸向上</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>著色</translation>
    </message>
    <message>
        <source>Textured</source>
        <translation>貼圖</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>實體</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>線框</translation>
    </message>
    <message>
        <source>X-ray</source>
        <translation>X 光</translation>
    </message>
    <message>
        <source>Default spheres</source>
        <translation>預設球體</translation>
    </message>
    <message>
        <source>Of all parts</source>
        <translation>所有部件</translation>
    </message>
    <message>
        <source>Of the selected parts</source>
        <translation>所選部件</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>格線</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>骨架</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>動畫</translation>
    </message>
    <message>
        <source>Show errors</source>
        <translation>顯示誤差</translation>
    </message>
    <message>
        <source>Worst direction</source>
        <translation>最差方向</translation>
    </message>
    <message>
        <source>Looks from where the spheres agree least with the model.</source>
        <translation>從球體與模型最不吻合的方向觀看。</translation>
    </message>
    <message>
        <source>Isolate part</source>
        <translation>單獨顯示部件</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隱藏</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部顯示</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暫停</translation>
    </message>
    <message>
        <source>Next frame</source>
        <translation>下一影格</translation>
    </message>
    <message>
        <source>Previous frame</source>
        <translation>上一影格</translation>
    </message>
    <message>
        <source>Worst moment</source>
        <translation>最差時刻</translation>
    </message>
    <message>
        <source>Fire a volley</source>
        <translation>齊射</translation>
    </message>
    <message>
        <source>Thousands of bullets, from all round.</source>
        <translation>從四面八方發射數千發子彈。</translation>
    </message>
    <message>
        <source>Clear shots</source>
        <translation>清除射擊</translation>
    </message>
    <message>
        <source>Reset the target</source>
        <translation>重設目標</translation>
    </message>
    <message>
        <source>Add a copy of this one</source>
        <translation>加入此模型的副本</translation>
    </message>
    <message>
        <source>Remove the second model</source>
        <translation>移除第二個模型</translation>
    </message>
    <message>
        <source>Phantom hit: a sphere, but no model</source>
        <translation>誤判命中：有球體，沒有模型</translation>
    </message>
    <message>
        <source>Missed hit: the model, but no sphere</source>
        <translation>漏判命中：有模型，沒有球體</translation>
    </message>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this graphics driver does not offer. The panels and auto-fit still work.</source>
        <translation>3D 視圖需要 OpenGL 3.3，但此顯示驅動程式不支援。面板與自動擬合仍可使用。</translation>
    </message>
    <message>
        <source>3D view</source>
        <translation>3D 視圖</translation>
    </message>
    <message>
        <source>Move them with their nodes</source>
        <translation>隨節點移動</translation>
    </message>
    <message>
        <source>Leave them where they were</source>
        <translation>留在原處</translation>
    </message>
    <message>
        <source>Capsule %1</source>
        <translation>膠囊 %1</translation>
    </message>
    <message>
        <source>Turn into capsule</source>
        <translation>轉為膠囊</translation>
    </message>
    <message>
        <source>Turn into sphere</source>
        <translation>轉為球體</translation>
    </message>
    <message>
        <source>Join into capsule</source>
        <translation>合併為膠囊</translation>
    </message>
    <message>
        <source>Remove clips</source>
        <translation>移除動畫片段</translation>
    </message>
    <message>
        <source>Remove from the spec</source>
        <translation>從規格檔移除</translation>
    </message>
    <message>
        <source>The model has these clips already.</source>
        <translation>模型已有這些動畫片段。</translation>
    </message>
    <message>
        <source>Add clips</source>
        <translation>加入動畫片段</translation>
    </message>
    <message numerus="yes">
        <source>Added the clips of %n file(s).</source>
        <translation>
            <numerusform>已加入 %n 個檔案的動畫片段。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open it instead</source>
        <translation>改為開啟它</translation>
    </message>
    <message numerus="yes">
        <source>There are %n clip file(s) beside the model, such as %1.</source>
        <translation>
            <numerusform>模型旁有 %n 個動畫片段檔，例如 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add capsule</source>
        <translation>加入膠囊</translation>
    </message>
    <message>
        <source>Drag along a limb or a barrel to add a capsule that follows its middle and its thickness.</source>
        <translation>沿著肢體或砲管拖曳，即可加入貼合其中心與粗細的膠囊。</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>膠囊</translation>
    </message>
    <message>
        <source>Drag along a limb or a barrel for a capsule.</source>
        <translation>沿著肢體或砲管拖曳以加入膠囊。</translation>
    </message>
    <message>
        <source>Length %1, radius %2</source>
        <translation>長度 %1，半徑 %2</translation>
    </message>
    <message>
        <source>Move end</source>
        <translation>移動端點</translation>
    </message>
    <message>
        <source>Drag an end, the body or the outline. Ctrl snaps, Esc cancels.</source>
        <translation>拖曳端點、本體或輪廓。Ctrl 貼齊，Esc 取消。</translation>
    </message>
    <message>
        <source>Turn into capsule or sphere</source>
        <translation>轉為膠囊或球體</translation>
    </message>
    <message>
        <source>Add clips from files…</source>
        <translation>從檔案加入動畫片段…</translation>
    </message>
    <message>
        <source>For a character whose animations are in files of their own. You can also drop them.</source>
        <translation>適用於動畫存放在個別檔案中的角色。也可以直接拖放檔案。</translation>
    </message>
    <message>
        <source>Capsules</source>
        <translation>膠囊</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形狀</translation>
    </message>
    <message>
        <source>End %1</source>
        <translation>端點 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n capsule(s): about %1</source>
        <translation>
            <numerusform>%n 個膠囊：約 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Change zone</source>
        <translation>變更區域</translation>
    </message>
    <message>
        <source>Add swivel</source>
        <translation>新增轉軸</translation>
    </message>
    <message>
        <source>Remove swivel</source>
        <translation>移除轉軸</translation>
    </message>
    <message>
        <source>Make zones</source>
        <translation>建立區域</translation>
    </message>
    <message>
        <source>zone %1</source>
        <translation>區域 %1</translation>
    </message>
    <message>
        <source>New zone</source>
        <translation>新增區域</translation>
    </message>
    <message>
        <source>Remove zone</source>
        <translation>移除區域</translation>
    </message>
    <message>
        <source>Remove all zones</source>
        <translation>移除所有區域</translation>
    </message>
    <message>
        <source>No zone</source>
        <translation>無區域</translation>
    </message>
    <message>
        <source>%1 instead of %2</source>
        <translation>%1（應為 %2）</translation>
    </message>
    <message>
        <source>damage %1</source>
        <translation>傷害 %1</translation>
    </message>
    <message>
        <source>No bullet can reach it first: other shapes hide it.</source>
        <translation>沒有子彈能先碰到它：它被其他形狀擋住了。</translation>
    </message>
    <message>
        <source>Wrong zone</source>
        <translation>區域錯誤</translation>
    </message>
    <message>
        <source>Click a part to give it a swivel, and again to put its pivot there. Drag it to turn it.</source>
        <translation>按一下部件可加上轉軸，再按一下可將軸心設在該處。拖曳即可轉動。</translation>
    </message>
    <message>
        <source>Change swivel</source>
        <translation>變更轉軸</translation>
    </message>
    <message>
        <source>Swivel</source>
        <translation>轉軸</translation>
    </message>
    <message>
        <source>For a part that the game turns, such as a turret.</source>
        <translation>用於由遊戲轉動的部件，例如砲塔。</translation>
    </message>
    <message>
        <source>Replaces the spheres by fitted ones, but for locked ones and weak points.</source>
        <translation>以擬合的球體取代現有球體，但保留鎖定的球體與弱點。</translation>
    </message>
    <message>
        <source>Paints where a bullet from here would be a phantom hit or a missed hit, or count for the wrong zone.</source>
        <translation>標示從這個方向射擊時會誤判、漏判或算錯區域的位置。</translation>
    </message>
    <message>
        <source>This model has no head or limbs to be found.</source>
        <translation>在此模型上找不到頭部或四肢。</translation>
    </message>
    <message>
        <source>Make a zone of each part</source>
        <translation>每個部件各建一個區域</translation>
    </message>
    <message>
        <source>The part&apos;s zone</source>
        <translation>部件的區域</translation>
    </message>
    <message>
        <source>Find head, body and limbs</source>
        <translation>找出頭部、軀幹與四肢</translation>
    </message>
    <message>
        <source>Sorts the parts into head, body, arms, legs and tail, by the skeleton.</source>
        <translation>依骨架將部件分入 head、body、arms、legs 與 tail。</translation>
    </message>
    <message>
        <source>A new zone, which takes in what is selected.</source>
        <translation>新增區域，並將選取的項目放入其中。</translation>
    </message>
    <message>
        <source>Put in zone</source>
        <translation>放入區域</translation>
    </message>
    <message>
        <source>Colour by zone</source>
        <translation>依區域著色</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>區域</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>區域</translation>
    </message>
    <message>
        <source>A weak point: auto-fit keeps it.</source>
        <translation>這是弱點：自動擬合會保留它。</translation>
    </message>
    <message>
        <source>Of the bullets that hit both, those that count for another zone than they strike: “That was a head shot.”</source>
        <translation>在兩者皆命中的子彈中，算到別的區域的比例：「那明明是爆頭。」</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>無法命中</translation>
    </message>
    <message numerus="yes">
        <source>No bullet can reach %n shape(s) first, because others hide them. Click to select.</source>
        <translation>
            <numerusform>有 %n 個形狀被其他形狀擋住，沒有子彈能先碰到。按一下即可選取。</numerusform>
        </translation>
    </message>
    <message>
        <source>Swivels in the game</source>
        <translation>在遊戲中會轉動</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>To</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>For a part that the game turns, such as a turret. The score and the fit treat it as one more clip.</source>
        <translation>用於由遊戲轉動的部件，例如砲塔。評分與擬合會將它視為另一個動畫片段。</translation>
    </message>
    <message>
        <source>Slanted</source>
        <translation>傾斜</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>軸心</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>轉動</translation>
    </message>
    <message>
        <source>Only a way of looking. The Swivel tool turns it in the view, and places its pivot.</source>
        <translation>只影響檢視。轉軸工具可在畫面中轉動它並放置軸心。</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>軸向</translation>
    </message>
    <message>
        <source>Angles</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>帶動</translation>
    </message>
    <message>
        <source>The parts that ride along. Those below its node always do.</source>
        <translation>跟著轉動的部件。其節點之下的部件一定會跟著轉。</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>無其他部件</translation>
    </message>
    <message>
        <source>Swivel: %1</source>
        <translation>轉軸：%1</translation>
    </message>
    <message>
        <source>This clip: %1 agreement, at worst %2 at %3. Hits in the wrong zone (dashed): %4.</source>
        <translation>此片段：吻合度 %1，最差為 %3 時的 %2。算錯區域的命中（虛線）：%4。</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>傷害</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>The zone&apos;s property “damage”, for your game to read from a hit.</source>
        <translation>區域的「damage」屬性，供遊戲從命中結果讀取。</translation>
    </message>
    <message>
        <source>Of the bullets that strike the zone or count for it, those that do both.</source>
        <translation>在擊中此區域或算作此區域的子彈中，兩者皆是的比例。</translation>
    </message>
    <message>
        <source>%1 confused with %2</source>
        <translation>%1 與 %2 混淆</translation>
    </message>
    <message>
        <source>Drag parts here</source>
        <translation>將部件拖曳到這裡</translation>
    </message>
    <message>
        <source>Zo&amp;nes</source>
        <translation>區域(&amp;N)</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Rotation about %1</source>
        <translation>繞 %1 軸旋轉</translation>
    </message>
    <message>
        <source>How the import turns the model: first about Z, then X, then Y.</source>
        <translation>匯入時模型的旋轉方式：先繞 Z 軸，再繞 X 軸，最後繞 Y 軸。</translation>
    </message>
    <message>
        <source>As the engine imports it</source>
        <translation>依引擎的匯入方式</translation>
    </message>
    <message>
        <source>Keep the export</source>
        <translation>保留匯出設定</translation>
    </message>
    <message>
        <source>Stop exporting</source>
        <translation>停止匯出</translation>
    </message>
    <message>
        <source>Allow that only if you trust the spec.</source>
        <translation>請只在信任此規格檔時才允許。</translation>
    </message>
    <message>
        <source>Allow and export</source>
        <translation>允許並匯出</translation>
    </message>
    <message>
        <source>This model has no spec.</source>
        <translation>此模型沒有規格檔。</translation>
    </message>
    <message>
        <source>Apply a spec</source>
        <translation>套用規格檔</translation>
    </message>
    <message>
        <source>Apply a preset</source>
        <translation>套用預設集</translation>
    </message>
    <message>
        <source>outer</source>
        <translation>外</translation>
    </message>
    <message>
        <source>inner</source>
        <translation>內</translation>
    </message>
    <message>
        <source>The settings of the last fit cannot be read.</source>
        <translation>無法讀取上次擬合的設定。</translation>
    </message>
    <message>
        <source>Fitted.</source>
        <translation>已擬合。</translation>
    </message>
    <message>
        <source>Applied %1.</source>
        <translation>已套用 %1。</translation>
    </message>
    <message>
        <source>It is up to date.</source>
        <translation>已是最新。</translation>
    </message>
    <message>
        <source>Updated.</source>
        <translation>已更新。</translation>
    </message>
    <message>
        <source>It keeps no exports.</source>
        <translation>未保留任何匯出設定。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已寫入 %1。</translation>
    </message>
    <message>
        <source>This is the source.</source>
        <translation>這是來源。</translation>
    </message>
    <message>
        <source>Its own spec was kept.</source>
        <translation>已保留它自己的規格檔。</translation>
    </message>
    <message numerus="yes">
        <source>%n sphere(s)</source>
        <translation>
            <numerusform>%n 個球體</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n capsule(s)</source>
        <translation>
            <numerusform>%n 個膠囊</numerusform>
        </translation>
    </message>
    <message>
        <source>X, Y or Z for an axis; type a number. Enter or a click confirms, Esc cancels.</source>
        <translation>按 X、Y 或 Z 選擇軸向，可輸入數字。Enter 或點擊以確認，Esc 取消。</translation>
    </message>
    <message>
        <source>The pasted shapes now go by their new part, which differs in: %1</source>
        <translation>貼上的形狀現在依循新的部件，其差異在於：%1</translation>
    </message>
    <message>
        <source>On every save: %1, for %2</source>
        <translation>每次儲存時：%1（%2）</translation>
    </message>
    <message>
        <source>Keep in the spec, and export again on every save</source>
        <translation>記在規格檔中，並於每次儲存時重新匯出</translation>
    </message>
    <message>
        <source>Your colleagues&apos; saves and “spherefit export” then write the same file.</source>
        <translation>如此一來，同事儲存時與「spherefit export」都會寫出相同的檔案。</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>開啟資料夾…</translation>
    </message>
    <message>
        <source>Shows all its models with their scores, to fit or export many at once.</source>
        <translation>顯示其中所有模型及其分數，以便一次擬合或匯出多個。</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>開啟資料夾</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>使用手冊</translation>
    </message>
    <message>
        <source>The manual is not installed.</source>
        <translation>尚未安裝使用手冊。</translation>
    </message>
    <message>
        <source>It is the folder “docs” of SphereFit&apos;s source.</source>
        <translation>它位於 SphereFit 原始碼的「docs」資料夾。</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目錄</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>啟用</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>區域 %1</translation>
    </message>
    <message>
        <source>The settings of the Fit panel</source>
        <translation>擬合面板的設定</translation>
    </message>
    <message>
        <source>The zones, with their damage</source>
        <translation>區域及其傷害</translation>
    </message>
    <message>
        <source>Save as a preset</source>
        <translation>儲存為預設集</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Parts named</source>
        <translation>部件名稱</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>In this model</source>
        <translation>在此模型中</translation>
    </message>
    <message>
        <source>A * stands for any text, as in *Sword*. Clear a name to drop its rule.</source>
        <translation>* 代表任意文字，例如 *Sword*。清除名稱即可移除該規則。</translation>
    </message>
    <message>
        <source>Disable by name</source>
        <translation>依名稱停用</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>預設集</translation>
    </message>
    <message>
        <source>The preset was not saved.</source>
        <translation>預設集未儲存。</translation>
    </message>
    <message>
        <source>Apply another model&apos;s spec…</source>
        <translation>套用另一個模型的規格檔…</translation>
    </message>
    <message>
        <source>From a variant, an LOD or a character on the same rig.</source>
        <translation>來源可為變體、LOD，或使用相同骨架的角色。</translation>
    </message>
    <message>
        <source>The preset cannot be read.</source>
        <translation>無法讀取預設集。</translation>
    </message>
    <message>
        <source>Apply a preset…</source>
        <translation>套用預設集…</translation>
    </message>
    <message>
        <source>Save as a preset…</source>
        <translation>儲存為預設集…</translation>
    </message>
    <message>
        <source>Fit settings, zones and rules, in a file for the whole team.</source>
        <translation>將擬合設定、區域與規則存成全團隊共用的檔案。</translation>
    </message>
    <message>
        <source>With all that is below</source>
        <translation>包含其下的全部</translation>
    </message>
    <message>
        <source>Choose what becomes a part of its own.</source>
        <translation>請選擇要成為獨立部件的項目。</translation>
    </message>
    <message>
        <source>The new part gets %1 of %2 meshes.</source>
        <translation>新部件將取得 %2 個網格中的 %1 個。</translation>
    </message>
    <message>
        <source>Opacity of the spheres</source>
        <translation>球體不透明度</translation>
    </message>
    <message>
        <source>Outlines only</source>
        <translation>僅輪廓</translation>
    </message>
    <message>
        <source>Faint</source>
        <translation>淡</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>濃</translation>
    </message>
    <message>
        <source>Next opacity</source>
        <translation>下一種不透明度</translation>
    </message>
    <message>
        <source>Apply a spec…</source>
        <translation>套用規格檔…</translation>
    </message>
    <message>
        <source>Gives each the shapes and zones of another model, and refines them.</source>
        <translation>將另一個模型的形狀與區域套用到每個模型並加以精修。</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Keeps the shapes on models that have changed.</source>
        <translation>讓形狀跟上已變更的模型。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>處理中…</translation>
    </message>
    <message>
        <source>Each with its last settings</source>
        <translation>各自使用上次的設定</translation>
    </message>
    <message>
        <source>With the preset %1</source>
        <translation>使用預設集 %1</translation>
    </message>
    <message>
        <source>With a preset…</source>
        <translation>使用預設集…</translation>
    </message>
    <message>
        <source>What each spec keeps</source>
        <translation>各規格檔保留的匯出</translation>
    </message>
    <message numerus="yes">
        <source>This would replace what someone made in %n spec(s):</source>
        <translation>
            <numerusform>這會取代 %n 份規格檔中有人親手做的內容：</numerusform>
        </translation>
    </message>
    <message>
        <source>A spec that is replaced is first copied to a .bak file.</source>
        <translation>被取代的規格檔會先複製為 .bak 檔。</translation>
    </message>
    <message>
        <source>Skip those</source>
        <translation>略過這些</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>等候中…</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>損壞</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>過時</translation>
    </message>
    <message>
        <source>Unfitted</source>
        <translation>未擬合</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>已擬合</translation>
    </message>
    <message>
        <source>In the rest pose.</source>
        <translation>以靜止姿勢計算。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>State</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>已完成 %1／%2</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>搜尋中…</translation>
    </message>
    <message>
        <source>There is no model in this folder.</source>
        <translation>此資料夾中沒有模型。</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n 個模型</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 done, %2 skipped, %3 failed</source>
        <translation>完成 %1，略過 %2，失敗 %3</translation>
    </message>
    <message>
        <source>%1 still to measure</source>
        <translation>尚有 %1 個待測量</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何變更。</translation>
    </message>
    <message>
        <source>In any state</source>
        <translation>任何狀態</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Select some to work on, or double-click one to edit it.</source>
        <translation>選取模型以批次處理，或按兩下以編輯。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>模型庫</translation>
    </message>
    <message>
        <source>An estimate of what each number of spheres reaches. Drag along it to see each fit, and let go to keep one.</source>
        <translation>估計各種球體數量可達到的結果。沿著圖表拖曳可預覽，放開即保留。</translation>
    </message>
    <message>
        <source>Ticked clips</source>
        <translation>勾選的動畫片段</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多設定</translation>
    </message>
    <message>
        <source>Split off…</source>
        <translation>分離…</translation>
    </message>
    <message>
        <source>Wrong zone: another zone&apos;s shape is in front</source>
        <translation>區域錯誤：前方是另一個區域的形狀</translation>
    </message>
    <message>
        <source>The spec is saved, but an export was not written.</source>
        <translation>規格檔已儲存，但有一項匯出未寫出。</translation>
    </message>
    <message>
        <source>Change the exports</source>
        <translation>變更匯出設定</translation>
    </message>
    <message>
        <source>Update it first.</source>
        <translation>請先更新它。</translation>
    </message>
    <message>
        <source>Open the spec to allow that.</source>
        <translation>請開啟規格檔以允許此操作。</translation>
    </message>
    <message>
        <source>%1 was not written.</source>
        <translation>未寫出 %1。</translation>
    </message>
    <message>
        <source>Choose another file…</source>
        <translation>選擇其他檔案…</translation>
    </message>
    <message>
        <source>Finishing the fit…</source>
        <translation>正在完成擬合…</translation>
    </message>
    <message>
        <source>Stop the fit</source>
        <translation>停止擬合</translation>
    </message>
    <message>
        <source>Choose a folder for your copy of the robot</source>
        <translation>選擇存放機器人副本的資料夾</translation>
    </message>
    <message>
        <source>The robot was not copied.</source>
        <translation>未複製機器人。</translation>
    </message>
    <message>
        <source>Open the tutorial&apos;s robot…</source>
        <translation>開啟教學用的機器人…</translation>
    </message>
    <message>
        <source>Change what is gear</source>
        <translation>變更裝備設定</translation>
    </message>
    <message>
        <source>Missed %1, phantom %2, with %3.</source>
        <translation>漏判 %1，誤判 %2（使用 %3）。</translation>
    </message>
    <message>
        <source>Try a spec…</source>
        <translation>試用規格檔…</translation>
    </message>
    <message>
        <source>Scores each skin with one master spec, to show which sticks out. Nothing is changed.</source>
        <translation>以同一份主規格檔為每個外觀評分，找出哪一個突出在外。不會變更任何內容。</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>One shape a bone</source>
        <translation>每根骨骼一個形狀</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>One shape a bone needs no budget, and holds in any pose. Free shapes go wherever they fit best.</source>
        <translation>每根骨骼一個形狀不需設定額度，且適用於任何姿勢。自由形狀則會放在最貼合的位置。</translation>
    </message>
    <message>
        <source>The game may take it off. The body is fitted without it, and it gets its own shapes.</source>
        <translation>遊戲可以卸下它。擬合身體時不會計入它，它會有自己的形狀。</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>裝備</translation>
    </message>
    <message>
        <source>Snap to joints</source>
        <translation>吸附到關節</translation>
    </message>
    <message>
        <source>Align to the bone</source>
        <translation>對齊骨骼</translation>
    </message>
    <message>
        <source>Split at the joint</source>
        <translation>在關節處分割</translation>
    </message>
    <message>
        <source>Choose meshes</source>
        <translation>選擇網格</translation>
    </message>
    <message>
        <source>It takes the place of the body that counted before.</source>
        <translation>它取代了先前採用的身體。</translation>
    </message>
    <message>
        <source>Count both</source>
        <translation>兩者都計入</translation>
    </message>
    <message>
        <source>On the joint. %1</source>
        <translation>在關節上。%1</translation>
    </message>
    <message>
        <source>Handles in the shape&apos;s own axes</source>
        <translation>控點使用形狀本身的軸</translation>
    </message>
    <message>
        <source>Without it, or with several shapes, they follow the model&apos;s axes.</source>
        <translation>關閉時或選取多個形狀時，控點會沿用模型的軸。</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>網格</translation>
    </message>
    <message>
        <source>Untick a mesh, such as a cape, to leave it out of the fit and the score.</source>
        <translation>取消勾選網格（例如披風），即可將它排除在擬合與評分之外。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>Snap faces to the surface</source>
        <translation>將各面貼齊表面</translation>
    </message>
    <message>
        <source>Box %1</source>
        <translation>方塊 %1</translation>
    </message>
    <message>
        <source>Turn into box</source>
        <translation>轉為方塊</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es)</source>
        <translation>
            <numerusform>%n 個方塊</numerusform>
        </translation>
    </message>
    <message>
        <source>Add box</source>
        <translation>新增方塊</translation>
    </message>
    <message>
        <source>Click a surface, or drag a rectangle on it, to add a box as deep as the mesh.</source>
        <translation>點選表面，或在上面拖曳出矩形，即可新增與網格同深的方塊。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方塊</translation>
    </message>
    <message>
        <source>Click a surface, or drag on it, for a box.</source>
        <translation>點選表面或在上面拖曳，即可得到方塊。</translation>
    </message>
    <message>
        <source>Move face</source>
        <translation>移動面</translation>
    </message>
    <message>
        <source>On the surface. %1</source>
        <translation>已貼齊表面。%1</translation>
    </message>
    <message>
        <source>Drag a face by its square, or the body. A face sticks to flat surfaces. Ctrl snaps, Esc cancels.</source>
        <translation>拖曳小方格可移動該面，也可拖曳本體。面會吸附到平坦的表面。Ctrl 貼齊，Esc 取消。</translation>
    </message>
    <message>
        <source>No selected capsule or box passes a joint.</source>
        <translation>選取的膠囊或方塊都沒有跨過關節。</translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s): about %1</source>
        <translation>
            <numerusform>%n 個形狀：約 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>方塊</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Capsules fit limbs and barrels with half as many shapes, and boxes fit crates and furniture. Mixed takes whichever fits best.</source>
        <translation>膠囊只需一半的形狀就能貼合四肢與砲管，方塊適合箱子與家具。「混合」會選用最貼合的一種。</translation>
    </message>
    <message>
        <source>Size %1</source>
        <translation>大小 %1</translation>
    </message>
    <message>
        <source>Angle %1</source>
        <translation>角度 %1</translation>
    </message>
    <message>
        <source>Against the axes of the part&apos;s node. Type, or drag sideways.</source>
        <translation>相對於此部件節點的軸。可輸入，或左右拖曳。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>Make it an attack</source>
        <translation>設為攻擊</translation>
    </message>
    <message>
        <source>Make it a block</source>
        <translation>設為格擋</translation>
    </message>
    <message>
        <source>Add window</source>
        <translation>新增時間窗</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>新增群組</translation>
    </message>
    <message>
        <source>set</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>Put in set</source>
        <translation>放入群組</translation>
    </message>
    <message>
        <source>Remove set</source>
        <translation>移除群組</translation>
    </message>
    <message>
        <source>Remove window</source>
        <translation>移除時間窗</translation>
    </message>
    <message>
        <source>Move windows</source>
        <translation>移動時間窗</translation>
    </message>
    <message>
        <source>Remove windows</source>
        <translation>移除時間窗</translation>
    </message>
    <message>
        <source>Can be hurt</source>
        <translation>可受傷</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>格擋</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻擊</translation>
    </message>
    <message>
        <source>Choose a clip in which an attack has a window.</source>
        <translation>請選擇攻擊在其中有時間窗的動畫片段。</translation>
    </message>
    <message>
        <source>Blocked at frame %1: %2</source>
        <translation>在第 %1 影格被格擋：%2</translation>
    </message>
    <message>
        <source>Lands at frame %1: %2</source>
        <translation>在第 %1 影格命中：%2</translation>
    </message>
    <message>
        <source>Dodged</source>
        <translation>被閃避</translation>
    </message>
    <message>
        <source>Does not land</source>
        <translation>未命中</translation>
    </message>
    <message>
        <source>The meshes touch at frame %1</source>
        <translation>網格在第 %1 影格接觸</translation>
    </message>
    <message>
        <source>A missed strike: the meshes touch at frame %1</source>
        <translation>漏判打擊：網格在第 %1 影格接觸</translation>
    </message>
    <message>
        <source>A phantom strike: the meshes never touch</source>
        <translation>誤判打擊：網格從未接觸</translation>
    </message>
    <message>
        <source>Reach %1</source>
        <translation>觸及範圍 %1</translation>
    </message>
    <message>
        <source>They are kept. See the Combat menu.</source>
        <translation>它們會保留。請見「戰鬥」選單。</translation>
    </message>
    <message>
        <source>Shapes that are hurt go on this physics layer, blocks on the next, and attacks on the one after.</source>
        <translation>可受傷的形狀放在這個物理圖層，格擋放在下一層，攻擊放在再下一層。</translation>
    </message>
    <message>
        <source>Names for Unreal&apos;s static meshes</source>
        <translation>使用 Unreal 靜態網格的名稱</translation>
    </message>
    <message>
        <source>Send trigger events</source>
        <translation>傳送觸發事件</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>圖層</translation>
    </message>
    <message>
        <source>A spec has at most %1 sets.</source>
        <translation>一個規格檔最多有 %1 個群組。</translation>
    </message>
    <message>
        <source>An attack is live only in its windows. Choose its clip, and double-click its lane.</source>
        <translation>攻擊只在它的時間窗內生效。請選擇它的動畫片段，再按兩下它的軌道。</translation>
    </message>
    <message>
        <source>Move to the clip at hand</source>
        <translation>移到目前的動畫片段</translation>
    </message>
    <message>
        <source>What is selected strikes, where it is fastest in the clip at hand.</source>
        <translation>選取的部分會在目前動畫片段中最快的時候進行打擊。</translation>
    </message>
    <message>
        <source>What is selected stops attacks, while it is raised in the clip at hand.</source>
        <translation>選取的部分在目前動畫片段中舉起時會擋下攻擊。</translation>
    </message>
    <message>
        <source>Make this clip a dodge</source>
        <translation>將此動畫片段設為閃避</translation>
    </message>
    <message>
        <source>The body cannot be hit while it moves most.</source>
        <translation>身體在動作最大的期間不會被命中。</translation>
    </message>
    <message>
        <source>A new set, such as a stance, which takes in what is selected.</source>
        <translation>新增一個群組（例如某種姿態），並放入選取的部分。</translation>
    </message>
    <message>
        <source>Edit a set</source>
        <translation>編輯群組</translation>
    </message>
    <message>
        <source>Windows without a clip</source>
        <translation>沒有動畫片段的時間窗</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>揮擊</translation>
    </message>
    <message>
        <source>Plays the clip&apos;s attack at an opponent in front.</source>
        <translation>對前方的對手播放動畫片段中的攻擊。</translation>
    </message>
    <message>
        <source>&amp;Combat</source>
        <translation>戰鬥(&amp;C)</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Between the two models&apos; origins, in model units.</source>
        <translation>兩個模型原點之間的距離，以模型單位計。</translation>
    </message>
    <message>
        <source>At 0° the opponent faces you.</source>
        <translation>0° 時對手正對著您。</translation>
    </message>
    <message>
        <source>Its clip</source>
        <translation>對手的動畫</translation>
    </message>
    <message>
        <source>Tick rate</source>
        <translation>時脈頻率</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>對手</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>The part&apos;s set</source>
        <translation>部件的群組</translation>
    </message>
    <message>
        <source>From its part, its set or its zone. Type a value to give it its own.</source>
        <translation>來自它的部件、群組或區域。輸入一個值即可改用自己的值。</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>打擊</translation>
    </message>
    <message>
        <source>Move window</source>
        <translation>移動時間窗</translation>
    </message>
    <message>
        <source>From frame</source>
        <translation>起始影格</translation>
    </message>
    <message>
        <source>To frame</source>
        <translation>結束影格</translation>
    </message>
    <message>
        <source>The set is</source>
        <translation>群組為</translation>
    </message>
    <message>
        <source>Change window</source>
        <translation>變更時間窗</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>時間窗</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Change role</source>
        <translation>變更作用</translation>
    </message>
    <message>
        <source>Change set</source>
        <translation>變更群組</translation>
    </message>
    <message>
        <source>on</source>
        <translation>開</translation>
    </message>
    <message>
        <source>off</source>
        <translation>關</translation>
    </message>
    <message>
        <source>On outside its windows</source>
        <translation>在時間窗之外開啟</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>Drag in a lane to draw a window, or drag one or its ends. With Ctrl they leave the frames.</source>
        <translation>在軌道中拖曳以畫出時間窗，或拖曳時間窗或其兩端。按住 Ctrl 就不對齊影格。</translation>
    </message>
    <message>
        <source>past the end</source>
        <translation>超過結尾</translation>
    </message>
    <message>
        <source>Frame %1 · %2</source>
        <translation>第 %1 影格 · %2</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>群組 %1</translation>
    </message>
    <message>
        <source>The sets, with their windows</source>
        <translation>群組及其時間窗</translation>
    </message>
    <message>
        <source>There is a set named “%1” already.</source>
        <translation>已經有名為「%1」的群組。</translation>
    </message>
    <message>
        <source>This clip: %1 agreement with its dodge. Outside that, at worst %2 at %3.</source>
        <translation>此片段：含閃避的吻合度 %1。閃避之外最差為 %3 時的 %2。</translation>
    </message>
</context>
</TS>
