#include "authoring/files/spec_file.hpp"

#include <algorithm>

#include "authoring/files/kept_exports.hpp"
#include "authoring/platform/paths.hpp"
#include "authoring/platform/streams.hpp"
#include "model/text.hpp"

namespace spherefit::authoring {
namespace {

namespace fs = std::filesystem;

fs::path realFolderOf(const fs::path& file) {
    return realPlaceOf(file).parent_path();
}

fs::path fileNamed(const std::string& name, const fs::path& specFile) {
    std::vector<fs::path> places;
    for (const fs::path& folder : {realFolderOfSpec(specFile), realFolderOf(specFile)})
        std::ranges::copy(meaningsOf(name, folder), std::back_inserter(places));
    std::error_code ignored;
    for (const fs::path& place : places)
        if (fs::exists(place, ignored)) return place;
    return places.front();
}

} // namespace

UnsavableSpec::UnsavableSpec(SpecError specError)
    : Failure(specError.file,
              Message::joined({causeOf(specError), Message::tr("Such a spec could not be opened again.")})),
      error(std::move(specError)) {}

fs::path realFolderOfSpec(const fs::path& specFile) {
    return isStream(specFile) ? fs::current_path() : realFolderOf(followLinks(specFile));
}

bool isSpecFile(const fs::path& file) {
    return model::extensionOf(file) == ".json";
}

fs::path specFileFor(const fs::path& modelFile) {
    return fs::path(modelFile).replace_extension(".spheres.json");
}

fs::path modelFileOf(const Spec& spec, const fs::path& specFile) {
    return spec.model.empty() ? fs::path() : fileNamed(spec.model, specFile);
}

std::string clipFileName(const fs::path& file) {
    return model::toValidUtf8(model::toUtf8(realPlaceOf(file)));
}

std::vector<fs::path> clipFilesOf(const Spec& spec) {
    std::vector<fs::path> files;
    for (const std::string& name : spec.clipFiles) files.push_back(fileNamed(name, model::toPath(name)));
    return files;
}

void pointAtFiles(Spec& spec, const fs::path& modelFile, const fs::path& specFile) {
    const auto nameOf = [&](const fs::path& file) {
        return model::toValidUtf8(model::toUtf8(wayTo(file, realFolderOfSpec(specFile))));
    };
    std::ranges::transform(clipFilesOf(spec), spec.clipFiles.begin(), nameOf);
    pointAtExports(spec, realFolderOfSpec(specFile));
    if (modelFile.empty()) return;
    const fs::path wanted = realPlaceOf(modelFile);
    if (modelFileOf(spec, specFile) != wanted) spec.model = nameOf(wanted);
}

Spec openSpec(const fs::path& file) {
    Spec spec = readSpec(file);
    for (std::string& name : spec.clipFiles) name = clipFileName(fileNamed(name, file));
    return spec;
}

Spec readSpec(const fs::path& file) {
    SpecResult result = loadSpec(file);
    if (!result) throw SpecReadError(result.error());
    return *std::move(result);
}

std::string readableText(const Spec& spec, const fs::path& file) {
    std::string text = toJson(spec);
    if (const SpecResult reread = parseSpec(text); !reread)
        throw UnsavableSpec(
            {.kind = reread.error().kind, .file = file, .key = reread.error().key, .detail = reread.error().detail});
    return text;
}

} // namespace spherefit::authoring
