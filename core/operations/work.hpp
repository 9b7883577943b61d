// What every operation works on, and what it answers with. The command line, the editor and the library only ask and
// show.
#pragma once

#include <memory>

#include "authoring/files/safe_write.hpp"
#include "model/model.hpp"
#include "model/text.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::operations {

/// An open spec with its model and its files.
struct Work {
    std::filesystem::path modelFile; ///< Empty if the spec names none.
    authoring::KnownFile specFile;   ///< As it was last read or written. Its path is empty for a new spec.
    Spec spec;
    std::shared_ptr<const model::Model> model; ///< Null until it is loaded.
    Message whyNoModel;                        ///< If it cannot be.

    /// What the file holds, as it is once it follows the model. A save keeps a copy if `spec` has lost hand work of
    /// this. Nothing where the artist has made every change by hand.
    std::optional<Spec> baseline;
    bool wantsBackup = false; ///< Whatever it has lost.

    bool isNew() const { return specFile.file.empty(); }
    /// By which to name it.
    const std::filesystem::path& file() const { return isNew() ? modelFile : specFile.file; }
};

/// What the user can do about a refusal. Each front end has its own way to offer it.
enum class Remedy { None, Update, Consent };

class Refusal : public Failure {
public:
    Refusal(std::filesystem::path where, Message why, Remedy wayOut)
        : Failure(std::move(where), std::move(why)), remedy(wayOut) {}

    Remedy remedy;
};

struct Note {
    enum class Level { Remark, Warning };

    Message text;
    Level level = Level::Remark;
};

using Notes = std::vector<Note>;

inline Note warning(Message text) {
    return {std::move(text), Note::Level::Warning};
}

inline Notes warnings(const std::vector<Message>& texts) {
    Notes notes;
    for (const Message& text : texts) notes.push_back(warning(text));
    return notes;
}

inline std::string namesOfParts(const Spec& spec, std::span<const std::size_t> parts) {
    std::vector<std::string> names;
    for (const std::size_t part : parts) names.push_back(spec.parts[part].name);
    return model::listOfNames(names);
}

inline Notes& operator+=(Notes& notes, const Notes& more) {
    notes.insert(notes.end(), more.begin(), more.end());
    return notes;
}

} // namespace spherefit::operations
