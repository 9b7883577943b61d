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

std::string nameOf(const fs::path& path) {
    return model::toValidUtf8(model::toUtf8(path));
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
    if (spec.model.empty()) return {};
    const fs::path named = fileNamed(spec.model, specFile);
    const fs::path renamed = (named.parent_path() / model::withoutSpecSuffix(specFile.filename())) += named.extension();
    std::error_code ignored;
    return !fs::exists(named, ignored) && fs::exists(renamed, ignored) ? renamed : named;
}

bool isSameFile(const fs::path& one, const fs::path& other) {
    std::error_code ignored;
    return !one.empty() && !other.empty() &&
           (fs::equivalent(one, other, ignored) || realPlaceOf(one) == realPlaceOf(other));
}

std::string absoluteNameOf(const fs::path& file) {
    return nameOf(typedPlaceOf(file));
}

std::string relativeNameOf(const fs::path& file, const fs::path& specFolder) {
    const auto stepsUp = [](const fs::path& way) { return std::count(way.begin(), way.end(), fs::path("..")); };
    const fs::path typed = typedPlaceOf(file);
    fs::path best = wayTo(realPlaceOf(typed), specFolder);
    std::error_code ignored;
    for (fs::path above = typed.parent_path(); above.has_relative_path(); above = above.parent_path()) {
        if (!fs::is_symlink(above, ignored)) continue;
        const fs::path throughLink = wayTo(realPlaceOf(above) / typed.lexically_relative(above), specFolder);
        if (stepsUp(throughLink) <= stepsUp(best)) best = throughLink;
    }
    return nameOf(best);
}

std::vector<fs::path> clipFilesOf(const Spec& spec) {
    std::vector<fs::path> files;
    for (const std::string& name : spec.clipFiles) files.push_back(fileNamed(name, model::toPath(name)));
    return files;
}

void pointAtFiles(Spec& spec, const fs::path& modelFile, const fs::path& specFile) {
    const fs::path folder = realFolderOfSpec(specFile);
    std::ranges::transform(clipFilesOf(spec), spec.clipFiles.begin(),
                           [&](const fs::path& file) { return relativeNameOf(file, folder); });
    pointAtExports(spec, folder);
    if (!modelFile.empty() && !namesModel(spec, specFile, modelFile)) spec.model = relativeNameOf(modelFile, folder);
}

bool namesModel(const Spec& spec, const fs::path& specFile, const fs::path& modelFile) {
    return !spec.model.empty() && realPlaceOf(fileNamed(spec.model, specFile)) == realPlaceOf(modelFile);
}

Spec openSpec(const fs::path& file) {
    Spec spec = readSpec(file);
    for (std::string& name : spec.clipFiles) name = absoluteNameOf(fileNamed(name, file));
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
