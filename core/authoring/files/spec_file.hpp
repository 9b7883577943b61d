// Spec files: where they lie relative to their models, and their text.
#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

#include "spherefit/message.hpp"
#include "spherefit/spec_io.hpp"

namespace spherefit::authoring {

class SpecReadError : public Failure {
public:
    explicit SpecReadError(SpecError specError)
        : Failure(specError.file, causeOf(specError), specError.line, specError.column), error(std::move(specError)) {}

    SpecError error;
};

/// Calls `read`, and gives the file's name to the SpecReadError that it throws.
template <typename Read>
auto readingFrom(const std::filesystem::path& file, const Read& read) {
    try {
        return read();
    } catch (SpecReadError& failure) {
        failure.error.file = file;
        throw SpecReadError(failure.error);
    }
}

/// A spec that could be written, but never read again, as one past a limit.
class UnsavableSpec : public Failure {
public:
    explicit UnsavableSpec(SpecError specError);

    SpecError error;
};

bool isSpecFile(const std::filesystem::path& file);

/// NAME.spheres.json beside the model.
std::filesystem::path specFileFor(const std::filesystem::path& modelFile);

/// The file that a spec's `model` names; empty when it names none. For a spec that is a symbolic link, it is looked for
/// beside the real file and then beside the link. If it is gone, one with the spec's own name stands for it, as after
/// both were renamed.
std::filesystem::path modelFileOf(const Spec& spec, const std::filesystem::path& specFile);
/// By its present name.
bool namesModel(const Spec& spec, const std::filesystem::path& specFile, const std::filesystem::path& modelFile);

/// Whether or not it exists. An empty path is no file.
bool isSameFile(const std::filesystem::path& one, const std::filesystem::path& other);

/// From which it names other files.
std::filesystem::path realFolderOfSpec(const std::filesystem::path& specFile);

/// Throws SpecReadError.
Spec readSpec(const std::filesystem::path& file);

/// To work on: its `clipFiles` are absolute until `pointAtFiles`, so that it can be saved anywhere.
Spec openSpec(const std::filesystem::path& file);

/// How an open spec names a file.
std::string absoluteNameOf(const std::filesystem::path& file);
/// How a saved one does: through the links by which the file was named, unless the way is shorter without them.
std::string relativeNameOf(const std::filesystem::path& file, const std::filesystem::path& specFolder);

std::vector<std::filesystem::path> clipFilesOf(const Spec& spec);

/// Makes an open spec name its model, if it has one, its clip files and its exports from `specFile`.
void pointAtFiles(Spec& spec, const std::filesystem::path& modelFile, const std::filesystem::path& specFile);

/// What to write to `file`. Throws UnsavableSpec.
std::string readableText(const Spec& spec, const std::filesystem::path& file);

} // namespace spherefit::authoring
