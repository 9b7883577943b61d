#include "spec/spec_format.hpp"
#include "spherefit/message.hpp"
#include "spherefit/spec_io.hpp"

namespace spherefit {
namespace {

Message reasonOf(const SpecError& error) {
    using Kind = SpecError::Kind;
    const std::string& detail = error.detail;
    switch (error.kind) {
        case Kind::NotFound: return Message::tr("The file does not exist.");
        case Kind::Unreadable: return Message::tr("The file cannot be read: %1").arg(detail);
        case Kind::Empty: return Message::tr("The file is empty.");
        case Kind::Syntax: return Message::tr("This is not valid JSON: %1").arg(detail);
        case Kind::TooDeep: return Message::tr("It is nested more than %1 levels deep.").arg(detail);
        case Kind::RepeatedKey: return Message::tr("The key “%1” stands twice.").arg(detail);
        case Kind::NotASpec: return Message::tr("This is not a SphereFit spec: it has no “format”: “spherefit”.");
        case Kind::NewerVersion:
            return Message::tr("Format version %1 needs a newer SphereFit; this one reads up to version %2.")
                .arg(detail, detail::newestVersion);
        case Kind::MissingKey: return Message::tr("The key “%1” is missing.").arg(detail);
        case Kind::NotAnObject: return Message::tr("Expected an object, found %1.").arg(detail);
        case Kind::NotAList: return Message::tr("Expected a list, found %1.").arg(detail);
        case Kind::NotText: return Message::tr("Expected text in quotes, found %1.").arg(detail);
        case Kind::NotAFlag: return Message::tr("Expected true or false, found %1.").arg(detail);
        case Kind::NotANumber: return Message::tr("Expected a finite number, found %1.").arg(detail);
        case Kind::NotPositive: return Message::tr("Expected a number above 0, found %1.").arg(detail);
        case Kind::WrongLength: return Message::tr("Expected a list of %1 numbers.").arg(detail);
        case Kind::NotAColor: return Message::tr("Expected a colour such as #ff8800, found %1.").arg(detail);
        case Kind::NotFlat:
            return Message::tr("A property is a number, text, true, false or null, not %1.").arg(detail);
        case Kind::NotAChoice: return Message::tr("Expected one of: %1").arg(detail);
        case Kind::NotUnicode: return Message::tr("The text is not Unicode here. Save the file as UTF-8.");
        case Kind::ConflictMarker: return Message::tr("This is a Git conflict marker. Finish the merge first.");
        case Kind::TooLarge: return Message::tr("The file is larger than %1 MiB.").arg(detail);
        case Kind::TooManyParts: return Message::tr("It has more than %1 parts.").arg(detail);
        case Kind::TooManySpheres: return Message::tr("It has more than %1 spheres.").arg(detail);
        case Kind::TooManyKeys: return Message::tr("An object has more than %1 keys.").arg(detail);
        case Kind::TooManyValues: return Message::tr("It has more than %1 values.").arg(detail);
        case Kind::UnknownZone: return Message::tr("The zone “%1” is not in its list of zones.").arg(detail);
        case Kind::RepeatedZone: return Message::tr("Two zones are named “%1”.").arg(detail);
        case Kind::ZeroRotation: return Message::tr("A rotation cannot be all zeros. For no turn, write [0, 0, 0, 1].");
        case Kind::BoxWithEnd:
            return Message::tr("A shape is a box or a capsule: it cannot have both “box” and “end”.");
        case Kind::UnknownSet: return Message::tr("The set “%1” is not in its list of sets.").arg(detail);
        case Kind::RepeatedSet: return Message::tr("Two sets are named “%1”.").arg(detail);
        case Kind::TooManySets: return Message::tr("It has more than %1 sets.").arg(detail);
        case Kind::TooManyWindows: return Message::tr("It has more than %1 windows.").arg(detail);
        case Kind::BackwardWindow: return Message::tr("The window runs backwards: “to” lies before “from”.");
        case Kind::Negative: return Message::tr("Expected 0 or more, found %1.").arg(detail);
        case Kind::NotClips: return Message::tr("These are no baked clips. “export --format clips” writes them.");
        case Kind::NewerClips: return Message::tr("Baked clips of version %1 need a newer SphereFit.").arg(detail);
        case Kind::CutShort: return Message::tr("The file is cut short. Export it again.");
        case Kind::Damaged: return Message::tr("The file is damaged. Export it again.");
        case Kind::OtherSpec:
            return Message::tr(
                       "These clips were baked for another spec, or before its shapes changed. They are of "
                       "“%1”. Export them again.")
                .arg(detail);
        case Kind::TooMuchMotion: return Message::tr("The clips would take more than %1 MiB of memory.").arg(detail);
    }
    return {};
}

} // namespace

Message causeOf(const SpecError& error) {
    return Message::joined({error.key, reasonOf(error)}, ": ");
}

std::string SpecError::message() const {
    return Failure(file, causeOf(*this), line, column).what();
}

} // namespace spherefit
