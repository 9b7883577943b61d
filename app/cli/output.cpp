#include "cli/output.hpp"

#include <fmt/format.h>

#include "authoring/spec/files.hpp"
#include "authoring/spec/moments.hpp"
#include "authoring/spec/new_spec.hpp"
#include "model/import/import.hpp"
#include "model/text.hpp"
#include "spherefit/spec_comments.hpp"

namespace spherefit::cli {

namespace fs = std::filesystem;
using model::toUtf8;

Input openInput(const fs::path& file, bool whole) {
    Input input{.modelFile = file};
    if (authoring::isSpecFile(file)) {
        input.spec = authoring::readSpec(file);
        input.modelFile = authoring::modelFileOf(input.spec, file);
        if (input.modelFile.empty()) throw std::runtime_error(toUtf8(file) + ": the spec names no \"model\"");
    }
    try {
        input.model = model::importModel(input.modelFile);
    } catch (const model::ImportError& error) {
        if (input.modelFile == file) throw;
        throw std::runtime_error(fmt::format("{}: its model {}", toUtf8(file), error.what()));
    }
    for (const model::Note& note : input.model.notes)
        if (note.kind != model::Note::Kind::MissingTexture) tell(toUtf8(input.modelFile) + ": " + note.message());
    if (input.modelFile == file)
        input.spec = whole ? authoring::newWholeSpec(input.model, model::toValidUtf8(toUtf8(file.stem())))
                           : authoring::newSpec(input.model);
    return input;
}

ExitStatus forEachInput(std::span<const fs::path> files, bool json,
                        const std::function<ExitStatus(const fs::path&)>& command) {
    ExitStatus worst = ExitStatus::Done;
    for (const fs::path& file : files) {
        try {
            worst = std::max(worst, command(file));
        } catch (const std::exception& error) {
            tell(error.what());
            if (json && files.size() > 1) printJson({{"file", toUtf8(file)}, {"error", error.what()}});
            worst = ExitStatus::BadInput;
        }
        std::fflush(stdout);
    }
    return worst;
}

std::vector<std::size_t> clipsNamed(const Input& input, const std::string& name) {
    const std::vector<model::Clip>& clips = input.model.clips;
    std::vector<std::size_t> found;
    std::string known;
    for (std::size_t index = 0; index < clips.size(); ++index) {
        if (clips[index].name == name) return {index};
        if (name == "all" || clips[index].name.ends_with('|' + name)) found.push_back(index);
        known += (index == 0 ? "its clips are " : ", ") + clips[index].name;
    }
    if (found.size() == 1 || (name == "all" && !found.empty())) return found;
    throw std::runtime_error(fmt::format(R"({}: there is no clip "{}"; {})", toUtf8(input.modelFile), name,
                                         known.empty() ? "the model has none" : known));
}

model::Moment momentOf(const Input& input, const std::string& clip, double time) {
    const std::vector<std::size_t> clips = clipsNamed(input, clip);
    if (clips.size() > 1) throw std::runtime_error(toUtf8(input.modelFile) + ": a moment needs the name of one clip");
    if (const double duration = input.model.clips[clips[0]].duration; time > duration + 0.01)
        tell(fmt::format(R"({}: the clip "{}" ends at {:.3f} s, so its last pose is used)", toUtf8(input.modelFile),
                         clip, duration));
    return {clips[0], time};
}

void warnOfPartsMovedApart(const Input& input, std::span<const model::Moment> moments) {
    for (const auto& [part, clip] : authoring::partsMovedApart(input.spec, input.model, moments))
        tell(fmt::format(
            R"({}: the clip "{}" moves the meshes of the merged part "{}" apart, and its spheres cannot follow them all)",
            toUtf8(input.modelFile), input.model.clips[clip].name, input.spec.parts[part].name));
}

void warnOfOrphans(const Spec& spec, const authoring::Staleness& staleness, const fs::path& specFile) {
    for (const std::size_t index : staleness.orphanedParts)
        tell(fmt::format(
            R"({}: the model no longer has the mesh of part "{}"; its spheres are kept, and the editor can re-assign them)",
            toUtf8(specFile), spec.parts[index].name));
}

void checkMayWrite(const fs::path& target, const fs::path& input, bool force) {
    std::error_code ignored;
    if (!fs::exists(target, ignored)) return;
    const bool isInput = fs::equivalent(target, input, ignored);
    if (isInput && !authoring::isSpecFile(input))
        throw std::runtime_error(toUtf8(target) + ": this is the model; name another file for the spec");
    if (!isInput && !force) throw std::runtime_error(toUtf8(target) + ": the file exists; add --force to replace it");
}

void saveSpec(Input& input, const fs::path& target) {
    input.spec.model = authoring::modelReference(input.modelFile, target);
    writeSpec(input.spec, target);
}

void writeSpec(const Spec& spec, const fs::path& target) {
    if (specFileHasComments(target)) {
        const fs::path copy = fs::path(target) += ".bak";
        tell(fmt::format("{}: its comments are not written back; they stay in {}", toUtf8(target), toUtf8(copy)));
        fs::copy_file(target, copy, fs::copy_options::overwrite_existing);
    }
    authoring::writeFileAtomically(target, toJson(spec));
}

void tell(std::string_view message) {
    fmt::print(stderr, "spherefit: {}\n", printable(message));
}

void printJson(const Json& json) {
    fmt::print("{}\n", json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

Json asJson(const fit::Score& score) {
    const auto rounded = [](double share) { return std::round(share * 1e6) / 1e6; };
    return {{"agreement", rounded(score.agreement)},
            {"phantom", rounded(score.phantom)},
            {"missed", rounded(score.missed)}};
}

std::string asText(const fit::Score& score) {
    return fmt::format("agreement {:.1f}%, phantom {:.1f}%, missed {:.1f}%", 100.0 * score.agreement,
                       100.0 * score.phantom, 100.0 * score.missed);
}

Json toJsonNumber(float value) {
    return std::isfinite(value) ? Json::parse(fmt::format("{}", value)) : Json();
}

Json toJsonList(std::span<const float> values) {
    Json list = Json::array();
    for (const float value : values) list.push_back(toJsonNumber(value));
    return list;
}

std::string printable(std::string_view name) {
    std::string text;
    for (const char character : name) {
        const auto code = static_cast<unsigned char>(character);
        text += code < 0x20 || code == 0x7F ? fmt::format("\\x{:02x}", code) : std::string(1, character);
    }
    return text;
}

} // namespace spherefit::cli
