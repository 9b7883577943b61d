// Specs as people save them, and specs beyond the limits.
#include "shapes.hpp"
#include "spherefit/spec_comments.hpp"
#include "spherefit/spec_io.hpp"
#include "testing/support.hpp"

namespace spherefit::test {
namespace {

using Kind = SpecError::Kind;
using ::testing::HasSubstr;

std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
    for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size())
        text.replace(at, old.size(), fresh);
    return text;
}

std::string repeated(const std::string& text, std::size_t count) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

std::string specWith(const std::string& members) {
    return R"({"format": "spherefit", "version": 1, )" + members + "}";
}

std::string partWith(std::size_t spheres) {
    return R"({"name": "", "defaultSphere": {"center": [0, 0, 0], "radius": 1}, "spheres": [)" +
           repeated(R"({"subdivision": [0, 0, 0, 1]},)", spheres) + "]},";
}

template <typename Unit>
std::string bytesOf(const std::basic_string<Unit>& text, bool bigEndian) {
    std::string bytes;
    for (const Unit unit : text)
        for (std::size_t i = 0; i < sizeof(Unit); ++i)
            bytes += static_cast<char>(unit >> 8 * (bigEndian ? sizeof(Unit) - 1 - i : i));
    return bytes;
}

std::string savedAgain(const std::string& bytes) {
    const SpecResult spec = parseSpec(bytes);
    return spec ? toJson(*spec) : spec.error().message();
}

std::tuple<Kind, int, int> faultOf(const std::string& bytes) {
    const SpecError error = parseSpec(bytes).error();
    return {error.kind, error.line, error.column};
}

TEST(SpecText, AHandEditedFileIsTheCleanOne) {
    EXPECT_EQ(savedAgain(readText(fixture("hand-edited.v1.spheres.json"))), everyKey());
}

TEST(SpecText, EveryUnicodeEncodingGivesTheSameSpec) {
    const std::string clean = replaced(everyKey(), "Left tip", "Left 🚀");
    EXPECT_EQ(savedAgain("\xEF\xBB\xBF" + clean), clean);
    const fs::path converter(std::u8string(clean.begin(), clean.end()));
    for (const bool bigEndian : {false, true}) {
        EXPECT_EQ(savedAgain(bytesOf(converter.u16string(), bigEndian)), clean);
        EXPECT_EQ(savedAgain(bytesOf(u"\uFEFF" + converter.u16string(), bigEndian)), clean);
        EXPECT_EQ(savedAgain(bytesOf(converter.u32string(), bigEndian)), clean);
        EXPECT_EQ(savedAgain(bytesOf(U"\uFEFF" + converter.u32string(), bigEndian)), clean);
    }
}

TEST(SpecText, OtherEncodingsAreRefusedWithThePlace) {
    EXPECT_THAT(savedAgain(replaced(everyKey(), "ä", "\xE4")), HasSubstr("4:22: The text is not Unicode"));
    EXPECT_EQ(faultOf(bytesOf(u"{\n \"" + std::u16string(1, 0xD800) + u"\"", false)),
              std::tuple(Kind::NotUnicode, 2, 3));
    EXPECT_EQ(faultOf(bytesOf(std::u16string(u"{}"), false) + " "), std::tuple(Kind::NotUnicode, 1, 3));
    EXPECT_EQ(faultOf(everyKey() + '\0' + "more"), std::tuple(Kind::Syntax, 36, 1));
}

TEST(SpecText, LineEndingsChangeNeitherTheSpecNorThePlaceOfAFault) {
    for (const char* ending : {"\n", "\r\n", "\r"}) {
        const std::string text = replaced("// one\n/* two\nthree */" + everyKey(), "\n", ending);
        EXPECT_EQ(savedAgain(text), everyKey());
        EXPECT_EQ(faultOf(replaced(text, "\"xz\"", "/* äö */ \"up\"")), std::tuple(Kind::NotAChoice, 7, 26));
    }
}

TEST(SpecText, StringsKeepWhatLooksLikeCommentsAndCommas) {
    const std::string text = replaced(everyKey(), "Left tip", R"(a // b /* c */ ,] \\\" ,} \t)");
    EXPECT_EQ(savedAgain(text), text);
}

TEST(SpecText, OnlyACommaAfterAValueMayTrail) {
    for (const char* list : {"[,]", "[1,,]", "{,}", R"({"a":,})", "[1 /* open"})
        EXPECT_EQ(parseSpec(specWith(R"("parts": [], "x": )" + std::string(list))).error().kind, Kind::Syntax) << list;
}

TEST(SpecText, BackslashesSeparateFoldersInTheModelPathOnly) {
    for (const char* path : {R"(art\\new\\ü\\fighter.glb)", R"(art\new\ü\fighter.glb)",
                             R"(art\/new\\\u00fc/fighter.glb)", R"(art\u005cnew/\u00fc\fighter.glb)"}) {
        const Spec spec =
            *parseSpec(specWith(R"("parts": [], "x": {"model": "a\tb"}, "model": ")" + std::string(path) + '"'));
        EXPECT_EQ(spec.model, "art/new/ü/fighter.glb");
        EXPECT_EQ(spec.unknownKeys.at(0).second, R"({"model":"a\tb"})");
    }
    const Spec odd{.model = "tab\t, \b\f\n\r and \"quote\".glb"};
    EXPECT_EQ(parseSpec(toJson(odd))->model, odd.model);
}

TEST(SpecText, BackslashesSeparateFoldersInClipFilesToo) {
    const Spec spec =
        *parseSpec(specWith(R"("clipFiles": ["anims\run.fbx", "anims\walk.fbx"], "x": ["a\tb"], "parts": [])"));
    EXPECT_THAT(spec.clipFiles, testing::ElementsAre("anims/run.fbx", "anims/walk.fbx"));
    EXPECT_EQ(spec.unknownKeys.at(0).second, R"(["a\tb"])");
    EXPECT_EQ(parseSpec(specWith(R"("clipFiles": {"a": "\t"}, "parts": [])"))->unknownKeys.at(0).second,
              R"({"a":"\t"})");
}

TEST(SpecText, AQuotedNumberThatIsAmbiguousIsRefused) {
    for (const std::string number : {"5,6", "56%", "", "NaN", "0x10", "1e39", "5 6"})
        EXPECT_THAT(savedAgain(replaced(everyKey(), "5.6", '"' + number + '"')),
                    HasSubstr("defaultSphere.radius: Expected a finite number, found \"" + number));
}

TEST(SpecText, AWordThatJsonLacksIsQuoted) {
    for (const std::string word : {"NaN", "Infinity", "nan", "True", "tru"})
        EXPECT_THAT(savedAgain(replaced(everyKey(), "5.6", word)), ::testing::EndsWith("invalid literal " + word));
}

TEST(SpecText, ConflictMarkersAreNamed) {
    const std::string line = "  \"bullets\": \"xz\",\n";
    const std::string text =
        replaced(everyKey(), line, "<<<<<<< HEAD\n" + line + "=======\n" + line + ">>>>>>> wings\n");
    EXPECT_THAT(savedAgain(text), HasSubstr("5:1: This is a Git conflict marker"));
    EXPECT_EQ(faultOf(replaced(everyKey(), line, line + ">>>>>>> wings\n")), std::tuple(Kind::ConflictMarker, 6, 1));
    EXPECT_EQ(savedAgain("/* Fighter\n=======\n*/" + everyKey()), everyKey());
}

TEST(SpecText, TellsWhetherASaveWouldDropComments) {
    const ScratchFolder folder;
    EXPECT_TRUE(specFileHasComments(fixture("hand-edited.v1.spheres.json")));
    EXPECT_TRUE(specFileHasComments(folder.write("wide.json", bytesOf(std::u16string(u"{/**/}"), false))));
    EXPECT_FALSE(specFileHasComments(folder.write("url.json", replaced(everyKey(), "clang", "http://a/*b*/"))));
    EXPECT_FALSE(specFileHasComments(folder / "gone.json"));
}

TEST(SpecLimits, PartsAndSpheresAreReadUpToTheirLimits) {
    const std::string full = repeated(partWith(5), 20'000);
    EXPECT_EQ(parseSpec(specWith("\"parts\": [" + full + "]"))->parts.size(), 20'000);
    EXPECT_EQ(savedAgain(specWith("\"parts\": [" + full + "\n" + partWith(0) + "]")),
              "2:1: It has more than 20000 parts.");
    EXPECT_THAT(savedAgain(specWith("\"parts\": [" + partWith(50'000) + partWith(50'001) + "]")),
                HasSubstr("more than 100000 spheres"));
}

TEST(SpecLimits, UnknownDataIsBoundedToo) {
    const auto withUnknown = [](const std::string& value) {
        return parseSpec(specWith(R"("parts": [], "x": )" + value));
    };
    std::string keys;
    for (int key = 0; key < 1000; ++key) keys += '"' + std::to_string(key) + "\": 0,";
    EXPECT_TRUE(withUnknown('{' + keys + '}'));
    EXPECT_EQ(withUnknown('{' + keys + "\"more\": 0}").error().kind, Kind::TooManyKeys);
    EXPECT_TRUE(withUnknown(repeated("[", 63) + repeated("]", 63)));
    EXPECT_EQ(withUnknown(repeated("[", 64) + repeated("]", 64)).error().kind, Kind::TooDeep);
    EXPECT_EQ(withUnknown('[' + repeated("0,", 2'000'000) + ']').error().kind, Kind::TooManyValues);
}

TEST(SpecLimits, AHugeFileIsRefusedUnread) {
    const ScratchFolder folder;
    const fs::path file = folder.write("huge.json", everyKey());
    fs::resize_file(file, (32 << 20) + 1);
    EXPECT_THAT(loadSpec(file).error().message(), HasSubstr("huge.json: The file is larger than 32 MiB"));
    EXPECT_EQ(parseSpec(std::string((32 << 20) + 1, ' ')).error().kind, Kind::TooLarge);
}

} // namespace
} // namespace spherefit::test
