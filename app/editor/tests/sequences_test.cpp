// Random days in a studio: models change, people edit specs, and each front end fits, updates, transfers and exports.
#include <nlohmann/json.hpp>

#include "editor/tests/bench.hpp"

namespace spherefit::editor {
namespace {

using nlohmann::json;

enum class FrontEnd { CommandLine, Editor, Library };
enum class Operation { Fit, Update, Transfer, Export };

class Sequences : public BenchTest, public testing::WithParamInterface<std::tuple<FrontEnd, int>> {
protected:
    Sequences() {
        fs::create_directory(folder / ".git");
        for (const char* name : {"level.tscn", "notes.json"})
            writeForeign(name, "[gd_scene format=3] the studio's own");
        for (const char* name : {"a", "b"}) {
            changeModel(name, 0);
            EXPECT_EQ(run(program("spherefit"), {"init", (folder / (std::string(name) + ".obj")).string()}).status, 0);
            specs.push_back(folder / (std::string(name) + ".spheres.json"));
            keepAnExport(specs.back(), std::string(name) + ".hitboxes.json");
        }
    }

    void writeForeign(const std::string& name, const std::string& text) { foreign[folder.write(name, text)] = text; }

    void changeModel(const std::string& name, std::size_t how) {
        std::vector<Box> boxes = aircraft;
        boxes[0].high.z += dice.between(0, 4);
        if (how == 1) boxes[1].name = "Wing.L.001";
        if (how == 2) boxes.pop_back();
        writeForeign(name + ".obj", how == 3 ? "version https://git-lfs.github.com/spec/v1\n" : boxesAsObj(boxes));
    }

    static void edit(const fs::path& spec, const std::function<void(json&)>& how) {
        json contents = json::parse(readText(spec));
        how(contents);
        writeText(spec, contents.dump());
    }

    static void keepAnExport(const fs::path& spec, const std::string& file) {
        const json kept{{"format", file.ends_with(".tscn") ? "godot" : "json"}, {"file", file}};
        edit(spec, [&](json& contents) {
            if (std::count(contents["exports"].begin(), contents["exports"].end(), kept) == 0)
                contents["exports"].push_back(kept);
        });
    }

    /// Each piece of work has a word of its own, by which it can be found again.
    void workByHand(const fs::path& spec) {
        const std::string word = handWork.emplace_back("hand" + std::to_string(handWork.size()) + "work");
        edit(spec, [&](json& contents) {
            json& part = contents["parts"][dice.below(contents["parts"].size())];
            const std::size_t kind = dice.below(4);
            if (kind == 0) part["properties"][word] = 4;
            if (kind == 1) part[word] = "a studio's key";
            if (kind >= 2)
                part["spheres"].push_back(
                    {{"name", word}, {"subdivision", {0.5, 0.5, 0.5, 0.1}}, {"locked", kind == 3}});
        });
    }

    /// Each gives what it has complained of.
    std::string byCommandLine(Operation operation, const fs::path& spec, const fs::path& source) const {
        const std::string model = (folder / loadSpec(spec)->model).string();
        const std::map<Operation, std::vector<std::string>> lines{
            {Operation::Fit, {"fit", spec.string(), "--spheres", "12", "--effort", "quick"}},
            {Operation::Update, {"update", spec.string()}},
            {Operation::Transfer, {"transfer", source.string(), model, "-o", spec.string(), "--force"}},
            {Operation::Export, {"export", spec.string()}}};
        const Finished finished = run(program("spherefit"), lines.at(operation));
        return finished.status == 0 ? "" : finished.err;
    }

    std::string byEditor(Operation operation, const fs::path& spec, const fs::path& source) {
        open(spec);
        bench.fitter.setChoices({.spheres = 12, .effort = fit::Effort::Quick});
        if (operation == Operation::Fit) bench.fitter.fit();
        if (operation == Operation::Transfer) bench.reuse.transferFrom(source);
        EXPECT_TRUE(waitForJobs());
        bench.session.save(spec);
        const std::string said =
            hasNotice(Notice::Topic::Export) ? bench.notices.all().at(Notice::Topic::Export).text.toStdString() : "";
        open(modelFile); // So that it does not follow what happens next.
        return said;
    }

    std::string byLibrary(Operation operation, const fs::path& spec, const fs::path& source) const {
        const std::map<Operation, Chore> chores{
            {Operation::Fit,
             FitChore{authoring::Preset{.fit = {{.settings = {.spheres = 12, .effort = fit::Effort::Quick}}}}}},
            {Operation::Update, UpdateChore()},
            {Operation::Transfer, TransferChore{source, false}},
            {Operation::Export, ExportChore()}};
        try {
            const ChoreResult result =
                ChoreRunner(chores.at(operation), {}).run({folder / loadSpec(spec)->model, spec}, true);
            return result.kind == ChoreResult::Kind::Failed ? result.lines.join(' ').toStdString() : "";
        } catch (const Failure& failure) {
            return failure.what();
        }
    }

    std::map<fs::path, std::string> exportsOf(const fs::path& spec) const {
        std::map<fs::path, std::string> formats;
        for (const json& kept : json::parse(readText(spec)).value("exports", json::array()))
            formats[folder / kept["file"].get<std::string>()] = kept["format"];
        return formats;
    }

    static bool isUpToDate(const fs::path& file, const std::string& format, const fs::path& spec) {
        const Finished fresh = run(program("spherefit"), {"export", spec.string(), "--format", format});
        return fresh.status == 0 && fs::exists(file) && readText(file) == fresh.out;
    }

    void operate(const fs::path& spec) {
        std::map<fs::path, std::string> ofOthers;
        for (const auto& [file, owner] : owners)
            if (owner != spec && exportsOf(owner).contains(file)) ofOthers[file] = readText(file);

        const auto operation = static_cast<Operation>(dice.below(4));
        const fs::path& source = specs[spec == specs[0] ? 1 : 0];
        const FrontEnd frontEnd = std::get<0>(GetParam());
        const std::string said = frontEnd == FrontEnd::CommandLine ? byCommandLine(operation, spec, source)
                                 : frontEnd == FrontEnd::Editor    ? byEditor(operation, spec, source)
                                                                   : byLibrary(operation, spec, source);
        SCOPED_TRACE(testing::Message() << "operation " << static_cast<int>(operation) << " on " << spec << ": "
                                        << said);

        EXPECT_FALSE(exportsOf(spec).empty());
        for (const auto& [file, format] : exportsOf(spec)) {
            if (!isUpToDate(file, format, spec)) {
                EXPECT_NE(said, "") << file;
                continue;
            }
            owners[file] = spec;
            ++exportsFoundRight;
        }
        for (const auto& [file, text] : ofOthers) EXPECT_EQ(readText(file), text) << file;
        for (const auto& [file, text] : foreign) EXPECT_EQ(readText(file), text) << file;
        std::string allSpecs;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder.path()))
            if (entry.path().string().find(".spheres.json") != std::string::npos) allSpecs += readText(entry.path());
        for (const std::string& word : handWork) EXPECT_NE(allSpecs.find(word), std::string::npos) << word;
    }

    Dice dice{static_cast<std::uint64_t>(std::get<1>(GetParam()))};
    std::vector<fs::path> specs;
    std::map<fs::path, std::string> foreign;
    std::map<fs::path, fs::path> owners;
    std::vector<std::string> handWork;
    int exportsFoundRight = 0;
};

TEST_P(Sequences, LeaveNothingStaleUnsaidAndNothingLost) {
    for (int step = 0; step < 24 && !HasFailure(); ++step) {
        const fs::path spec = specs[dice.below(specs.size())];
        const std::size_t event = dice.below(10);
        if (event < 4) workByHand(spec);
        if (event >= 4 && event < 8) changeModel(event % 2 == 0 ? "a" : "b", dice.below(4));
        if (event == 8)
            keepAnExport(spec, std::array{"level.tscn", "notes.json", "shared.tscn", "shared.json"}[dice.below(4)]);
        if (event == 9)
            specs.push_back(folder.write("variant" + std::to_string(step) + ".spheres.json", readText(spec)));
        operate(specs[dice.below(specs.size())]);
    }
    EXPECT_GE(exportsFoundRight, 3);
}

INSTANTIATE_TEST_SUITE_P(Seeded, Sequences,
                         testing::Combine(testing::Values(FrontEnd::CommandLine, FrontEnd::Editor, FrontEnd::Library),
                                          testing::Range(1, 4)));

} // namespace
} // namespace spherefit::editor
