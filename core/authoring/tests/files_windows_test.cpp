#ifdef _WIN32
#include <fstream>
#include <future>

#include "authoring/files/safe_write.hpp"
#include "authoring/files/spec_file.hpp"
#include "testing/support.hpp"
#include "testing/windows/api.hpp"

namespace spherefit::test {
namespace {

using namespace authoring;

std::string nameFrom(const fs::path& specFile, const fs::path& modelFile) {
    Spec spec;
    pointAtFiles(spec, modelFile, specFile);
    return spec.model;
}

fs::path meaningOf(const std::string& name, const fs::path& specFile) {
    Spec spec;
    spec.model = name;
    return modelFileOf(spec, specFile);
}

TEST(WindowsPaths, ANameIsRelativeOnOneDriveAndAbsoluteAcrossTwo) {
    EXPECT_EQ(nameFrom(LR"(Q:\game\data\a.spheres.json)", LR"(q:/art\戰機.glb)"), "../../art/戰機.glb");
    EXPECT_EQ(nameFrom(LR"(Q:\a.spheres.json)", LR"(Q:\a.glb)"), "a.glb");
    EXPECT_EQ(nameFrom(LR"(\\?\Q:\game\a.spheres.json)", LR"(Q:\art\a.glb)"), "../art/a.glb");
    EXPECT_EQ(nameFrom(LR"(Q:\game\a.spheres.json)", LR"(r:\art\a.glb)"), "R:/art/a.glb");
    for (const auto& [name, file] : {std::pair("R:/art/a.glb", LR"(R:\art\a.glb)"),
                                     {R"(..\art\a.glb)", LR"(Q:\art\a.glb)"},
                                     {"/art/a.glb", LR"(Q:\art\a.glb)"}})
        EXPECT_EQ(meaningOf(name, LR"(Q:\game\a.spheres.json)").native(), file);
}

TEST(WindowsPaths, AShareIsADriveOfItsOwn) {
    const fs::path model = LR"(\\localhost\art\ships\a.glb)";
    EXPECT_EQ(absolutePath(model).native(), model.native());
    EXPECT_EQ(nameFrom(LR"(\\LOCALHOST\art\specs\a.spheres.json)", model), "../ships/a.glb");
    EXPECT_EQ(meaningOf("../ships/a.glb", LR"(\\localhost\art\specs\a.spheres.json)").native(), model.native());
    for (const fs::path spec : {LR"(Q:\a.spheres.json)", LR"(\\localhost\game\a.spheres.json)"}) {
        EXPECT_EQ(nameFrom(spec, model), "//localhost/art/ships/a.glb");
        EXPECT_EQ(meaningOf("//localhost/art/ships/a.glb", spec).native(), model.native());
    }
}

TEST(WindowsPaths, ANameIsStoredInTheCaseThatLinuxNeeds) {
    const ScratchFolder folder;
    folder.write("Art/Jäger.glb", "x");
    EXPECT_EQ(nameFrom(folder / "a.spheres.json", folder / "ART/JÄGER.GLB"), "Art/Jäger.glb");
    EXPECT_EQ(nameFrom(folder / "art/a.spheres.json", folder / "ART/jäger.glb"), "Jäger.glb");
}

class WindowsSaving : public ::testing::Test {
protected:
    std::ptrdiff_t filesInFolder() const { return std::distance(fs::directory_iterator(folder.path()), {}); }

    const ScratchFolder folder;
    const fs::path spec = folder.write("戰機.spheres.json", "old");
};

TEST_F(WindowsSaving, AReaderThatSharesTheFileKeepsTheOldContents) {
    const HANDLE reader =
        CreateFileW(spec.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                    OPEN_EXISTING, 0, nullptr);
    writeFileAtomically(spec, "new\n");
    EXPECT_EQ(readText(spec), "new\n");
    EXPECT_EQ(readToEnd(reader), "old");
    CloseHandle(reader);
    EXPECT_EQ(filesInFolder(), 1);
}

TEST_F(WindowsSaving, AReaderThatSoonLetsGoIsWaitedFor) {
    std::ifstream reader(spec);
    std::future<void> saved = std::async(std::launch::async, [this] { writeFileAtomically(spec, "new"); });
    EXPECT_EQ(saved.wait_for(std::chrono::milliseconds(200)), std::future_status::timeout);
    reader.close();
    saved.get();
    EXPECT_EQ(readText(spec), "new");
    EXPECT_EQ(filesInFolder(), 1);
}

TEST_F(WindowsSaving, AReaderThatHoldsOnIsGivenAsTheCause) {
    const std::ifstream reader(spec);
    EXPECT_THAT([this] { writeFileAtomically(spec, "new"); },
                ::testing::Throws<WriteError>(::testing::Field(
                    &WriteError::code, std::error_code(ERROR_SHARING_VIOLATION, std::system_category()))));
    EXPECT_EQ(readText(spec), "old");
    EXPECT_EQ(filesInFolder(), 1);
}

TEST_F(WindowsSaving, AReadOnlySpecIsNotReplaced) {
    SetFileAttributesW(spec.c_str(), FILE_ATTRIBUTE_READONLY);
    EXPECT_THROW(writeFileAtomically(spec, "new"), WriteError);
    SetFileAttributesW(spec.c_str(), FILE_ATTRIBUTE_NORMAL);
    EXPECT_EQ(readText(spec), "old");
    EXPECT_EQ(filesInFolder(), 1);
}

TEST_F(WindowsSaving, ANamedPipeAndNulAreWrittenToAndNotReplaced) {
    const std::wstring name = LR"(\\.\pipe\)" + folder.path().filename().native();
    const HANDLE pipe = CreateNamedPipeW(name.c_str(), PIPE_ACCESS_INBOUND, PIPE_TYPE_BYTE, 1, 0, 4096, 0, nullptr);
    const std::string bytes("a\n\0\x1A\r\n", 6);
    writeFileAtomically(name, bytes);
    EXPECT_EQ(readToEnd(pipe), bytes);
    CloseHandle(pipe);
    EXPECT_TRUE(isStream("nul"));
    EXPECT_FALSE(isStream(spec));
    EXPECT_NO_THROW(writeFileAtomically("NUL", bytes));
}

} // namespace
} // namespace spherefit::test
#endif
