#include "formats/legacy/importers.hpp"

#include <regex>

#include "testing/support.hpp"

namespace spherefit::test {
namespace {

using formats::importLegacy;
using formats::ImportWarning;
using formats::LegacyError;
using ::testing::ElementsAre;

const Spec cart{.parts = {{.name = "Hull", .node = "Hull", .spheres = {{}}},
                          {.name = "Wheel", .node = "Hull/Wheel", .spheres = {{}}},
                          {.name = "Wheel 2", .node = "Hull/Wheel#2", .spheres = {{}}}}};

const std::string arrays = R"(string[] names = { "Bäuchlein", "Left", "Right" };
Color[] colors = { Color.GreenYellow, new Color(1, 2, 3), Color.Red };
Vector4[][] spheres = {
    new[] { new Vector4(0.25f, 0.5f, 0.5f, 0.125f) },
    new[] { new Vector4(0.5f, 0.5f, 1.5f, 1) },
    new Vector4[] { } };
)";

const std::string xml = R"(<MeshInfo scaleModifier="1">
<MeshPart id="Wheel" color.bounds.r="1" color.bounds.g="2" color.bounds.b="3">
<BoundingParts><BoundingPart x="0.5" y="0.5" z="1.5" w="1"/></BoundingParts></MeshPart>
<MeshPart id="Wheel"/>
<MeshPart id="Hull"><BoundingParts>
<BoundingPart x="0.25" y="0.5" z="0.5" w="0.125"/></BoundingParts></MeshPart>
</MeshInfo>
)";

std::string with(std::string text, const std::string& old, const std::string& replacement) {
    return text.replace(text.find(old), old.size(), replacement);
}

std::string everywhere(const std::string& text, const std::string& pattern, const std::string& replacement) {
    return std::regex_replace(text, std::regex(pattern), replacement);
}

Spec specOf(const std::string& text) {
    return importLegacy(text, cart).spec;
}

void expectRefusal(const std::string& text, int line, const std::string& cause,
                   LegacyError::Kind kind = LegacyError::Kind::Faulty) {
    try {
        importLegacy(text, cart);
        ADD_FAILURE() << "not refused: " << cause;
    } catch (const formats::LegacyError& error) {
        EXPECT_EQ(error.cause.english(), cause);
        EXPECT_EQ(error.line, line) << cause;
        EXPECT_EQ(error.kind, kind) << cause;
    }
}

void expectUnknownFormat(const std::string& text) {
    expectRefusal(text, 0, "This is neither a C# Vector4[][] array nor MeshInfo XML.", LegacyError::Kind::Foreign);
}

TEST(Import, BindsArraysByPosition) {
    const formats::Import imported = importLegacy(arrays, cart);
    EXPECT_THAT(imported.warnings, ElementsAre());
    Spec expected = cart;
    expected.parts[0] = {"Bäuchlein", {173, 255, 47}, "Hull"};
    expected.parts[0].spheres = {{.subdivision = {0.25, 0.5, 0.5, 0.125}}};
    expected.parts[1] = {"Left", {1, 2, 3}, "Hull/Wheel"};
    expected.parts[1].spheres = {{.subdivision = {0.5, 0.5, 1.5, 1}}};
    expected.parts[2] = {"Right", {255, 0, 0}, "Hull/Wheel#2"};
    EXPECT_EQ(imported.spec, expected);
}

TEST(Import, BindsXmlByNameAndRepeatedNamesInOrder) {
    const formats::Import imported = importLegacy(xml, cart);
    EXPECT_THAT(imported.warnings, ElementsAre());
    Spec expected = cart;
    expected.parts[0].spheres[0].subdivision = {0.25, 0.5, 0.5, 0.125};
    expected.parts[1].spheres[0].subdivision = {0.5, 0.5, 1.5, 1};
    expected.parts[1].color = {1, 2, 3};
    expected.parts[2].spheres.clear();
    EXPECT_EQ(imported.spec, expected);
    EXPECT_EQ(specOf(with(xml, R"("Wheel"/>)", R"("Wheel 2"/>)")), expected);
}

TEST(Import, TakesAnyEncodingAndLineEnd) {
    for (const std::string& text : {arrays, xml}) {
        const std::string latin1 = everywhere(text, "ä", "\xE4");
        std::string little;
        for (const char byte : latin1) little += {byte, '\0'};
        const std::string big = '\0' + little.substr(0, little.size() - 1);
        for (const std::string& saved :
             {"\xEF\xBB\xBF" + text, latin1, little, big, "\xFF\xFE" + little, "\xFE\xFF" + big,
              everywhere(text, "\n", "\r\n"), everywhere(text, "\n", "\r"), "\n \n" + text})
            EXPECT_EQ(specOf(saved), specOf(text));
    }
    expectRefusal(everywhere(with(arrays, "1.5f", "far"), "\n", "\r\n"), 5, "Expected a finite number, found far.");
}

TEST(Import, TakesCSharpAsItIsWritten) {
    const std::string game =
        "class Ship { char q = '\"'; string[] menu = { \"Play\", \"Quit\" };\n"
        "string path = @\"c:\\\"; Vector4[][] Spare { get; set; } Vector4[][] later = new Vector4[3][];\n"
        "// Vector4[][] old = { };\n/* string[] a = { \"a\", \"b\", \"c\" }; */\n";
    for (const std::string& text : {
             game + arrays + "}",
             everywhere(arrays, R"(\) \})", "), }"),
             everywhere(arrays, " ", "\xC2\xA0"),
             everywhere(arrays, "new Vector4\\(", "new("),
             everywhere(arrays, "(Vector4|Color)", "Microsoft.Xna.Framework.$1"),
             everywhere(arrays, R"(\S+ (\w+) = \{)", "var $1 = new[] {"),
             everywhere(arrays, R"((\S+) (\w+) = \{)", "this.$2 = new $1 {"),
             with(arrays, "new[] { new Vector4(0.5f, 0.5f, 1.5f, 1) }", "[new(.5F, +5e-1f, (float)1.5, 1f)]"),
             with(arrays, "new Vector4[] { }", "new Vector4[0]"),
             with(arrays, "new Vector4[] { }", "\n#region Spare\nnull, // none\n#endregion\n"),
             with(arrays, "Color.Red", "new Color(1f, 0, 0)"),
             with(arrays, "Color.Red", "new Color(0xFF, (byte)0, 0, 128)"),
             with(arrays, "ä", "\\u00e4"),
             with(arrays, "\"Left\"", "@\"Left\""),
         })
        EXPECT_EQ(specOf(text), specOf(arrays)) << text;
    EXPECT_EQ(specOf(with(arrays, "\"Left\"", R"(@"a""\b")")).parts[1].name, "a\"\\b");
    EXPECT_EQ(specOf(with(arrays, "Left", R"(\t\x41\U0001F600\ud83d\ude00\ud83d)")).parts[1].name, "\tA😀😀\uFFFD");
    EXPECT_EQ(specOf(arrays.substr(arrays.find("Vector4"))).parts[1].name, "Wheel");
}

TEST(Import, TakesXmlAsItIsWritten) {
    for (const std::string& text : {
             everywhere(xml, R"((\d)\.(\d))", "$1,$2"),
             everywhere(xml, R"re(([xyzw])="([^"]*)")re", "$1 = ' $2f '"),
             everywhere(xml, "(</?)", "$1game:"),
             everywhere(xml, " x=", " X="),
             with(with(xml, "1.5", "1,500"), "0.25", "0,25"),
             "<?xml version='1.0' encoding='utf-16'?><!-- <MeshInfo/> -->" + xml,
             with(xml, "<BoundingParts>", "<Sound name='squeak'/><BoundingParts><!-- hub -->"),
         })
        EXPECT_EQ(specOf(text), specOf(xml)) << text;
}

TEST(Import, WarnsOfWhatMayNotBeMeant) {
    const auto warningsOf = [](const std::string& text) {
        std::vector<std::string> words;
        for (const ImportWarning& warning : importLegacy(text, cart).warnings)
            words.push_back(warning.message().english());
        return words;
    };
    EXPECT_THAT(warningsOf(with(arrays, "Left", "Hull")),
                ElementsAre(R"(The arrays go by position, but the model has its mesh "Hull" at another one.)"));
    EXPECT_THAT(warningsOf(with(arrays, "Right", "Wheel")), ElementsAre());
    EXPECT_THAT(warningsOf(with(xml, "\"1\"", "\"0.5\"")),
                ElementsAre("The scaleModifier 0.5 is ignored, since percentages do not depend on it."));
    const std::string oneWheel = with(xml, R"(<MeshPart id="Wheel"/>)", "");
    EXPECT_THAT(warningsOf(oneWheel), ElementsAre("Wheel 2 is not mentioned, and keeps its spheres."));
    EXPECT_EQ(specOf(oneWheel).parts[2], cart.parts[2]);
}

TEST(Import, ExplainsWhatDoesNotMatchTheModel) {
    expectRefusal("\nVector4[][] one = { null };", 2,
                  "Lists of spheres: 1, but meshes in the model: 3. Its meshes: Hull, Wheel");
    expectRefusal(with(arrays, ", Color.Red", ""), 2, "Names or colours: 2, but lists of spheres: 3.");
    expectRefusal(with(xml, "Hull", "Hul"), 5, R"(The model has no mesh called "Hul". Its meshes: Hull, Wheel)");
    expectRefusal(with(xml, "Hull", "Wheel"), 5, R"(The mesh "Wheel" is named more often than the model has it (2).)");
}

TEST(Import, RefusesWithThePlaceAndTheCause) {
    expectRefusal(" \n", 0, "The file is empty.", LegacyError::Kind::Foreign);
    expectUnknownFormat("int main() {}");
    expectUnknownFormat("<COLLADA/>");
    expectRefusal(arrays + arrays, 9, "It describes more than one model. Import one at a time.");
    expectRefusal(xml + xml, 8, "It describes more than one model. Import one at a time.");
    expectRefusal(with(arrays, "Color[]", "<<<<<<< ours\nColor[]"), 2,
                  "It holds the conflict markers of an unfinished merge.");
    expectRefusal(with(arrays, "0.25f", "0,25f"), 4, R"x(Expected ")", found ",".)x");
    expectRefusal(with(arrays, "0.25f", "1f / 4"), 4, R"x(Expected ",", found "/".)x");
    expectRefusal(with(arrays, "    new Vector4[] { }", "#if SPARE\nnull\n#endif\n"), 6,
                  R"x(Expected "{", found "#if SPARE".)x");
    expectRefusal(with(arrays, "Left", "\\q"), 1, R"x(Expected "\\", found "\".)x");
    expectRefusal("Vector4[][] s = {", 1, R"(Expected "{", found the end of the text.)");
    expectRefusal(with(arrays, "1.5f", "1e99f"), 5, "Expected a finite number, found 1e99f.");
    expectRefusal(with(arrays, "0.125f", "-1"), 4, "Expected a number above 0, found -1.");
    expectRefusal(with(arrays, "Red", "Reddish"), 2, R"("Reddish" is not a known colour.)");
    expectRefusal(with(arrays, "(1, 2", "(256, 2"), 2, R"("256" is not a known colour.)");
    expectRefusal(with(xml, "</BoundingParts>", ""), 3, "This is not valid XML: Start-end tags mismatch");
    expectRefusal(with(xml, " w=\"1\"", ""), 3, R"(The attribute "w" is missing.)");
    expectRefusal(with(xml, "1.5", "NaN"), 3, "Expected a finite number, found NaN.");
    expectRefusal(with(xml, "1.5", "1,500"), 3, "The comma in 1,500 could mark decimals or thousands.");
    expectRefusal(with(xml, "0.125", "0"), 6, "Expected a number above 0, found 0.");
    expectRefusal(with(xml, "g=\"2\"", "g=\"0.5\""), 2, R"("0.5" is not a known colour.)");
    expectRefusal(with(xml, "<BoundingPart ", "<BoundingPrat "), 3,
                  R"x(Expected "<BoundingPart>", found "<BoundingPrat>".)x");
    expectRefusal(everywhere(xml, "MeshPart", "Mesh"), 2, R"x(Expected "<MeshPart>", found "<Mesh>".)x");
}

TEST(Import, NamesTheFileThatItRefuses) {
    const ScratchFolder folder;
    const auto expectSaid = [](const fs::path& file, const std::string& words) {
        EXPECT_THAT([&] { formats::importLegacyFile(file, cart); },
                    ::testing::ThrowsMessage<formats::LegacyError>(::testing::EndsWith(words)));
    };
    expectSaid(folder / "gone.cs", "gone.cs: The file does not exist.");
    expectSaid(folder.write("cart.cs", with(arrays, "1.5f", "far")), "cart.cs:5: Expected a finite number, found far.");
}

TEST(Import, RefusesTextThatIsCutOffInItsSpheres) {
    for (std::size_t length = 0; length <= arrays.rfind('}'); ++length)
        EXPECT_THROW(specOf(arrays.substr(0, length)), formats::LegacyError) << length;
    for (std::size_t length = 0; length <= xml.rfind('>'); ++length)
        EXPECT_THROW(specOf(xml.substr(0, length)), formats::LegacyError) << length;
}

std::string repeated(const std::string& text, std::size_t count) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

TEST(Import, HasLimits) {
    const auto manySpheres = [](std::size_t count) {
        return "Vector4[][] s = {null, null, [" + repeated("new(0, 0, 0, 1),", count) + "]};";
    };
    EXPECT_EQ(specOf(manySpheres(formats::mostLegacySpheres)).parts[2].spheres.size(), formats::mostLegacySpheres);
    expectRefusal(manySpheres(formats::mostLegacySpheres + 1), 1, "It has more than 100000 spheres.");
    expectRefusal(
        with(xml, "<BoundingPart ", repeated("<BoundingPart x='0' y='0' z='0' w='1'/>", 100'000) + "<BoundingPart "), 3,
        "It has more than 100000 spheres.");
    expectRefusal("Vector4[][] s = {" + repeated("null,", 10'001), 1, "It has more than 10000 parts.");
    expectRefusal("<MeshInfo>" + repeated("<MeshPart id=''/>", 10'001) + "</MeshInfo>", 1,
                  "It has more than 10000 parts.");
    expectRefusal(std::string(formats::mostLegacyBytes + 1, ' '), 0, "The file is larger than 16 MiB.");
    expectUnknownFormat(repeated("<a>", 500'000) + repeated("</a>", 500'000));
    expectRefusal("Vector4[][] s = " + repeated("{", 500'000), 1, R"x(Expected "new Vector4", found "{".)x");
}

} // namespace
} // namespace spherefit::test
