#include "authoring/anatomy/joint_names.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "model/names.hpp"

namespace spherefit::authoring {
namespace {

/// The first that matches wins, so "front_thigh" is no trunk and "ForeArm" an elbow before it is an arm.
constexpr std::array<std::pair<JointName, std::string_view>, 16> jointWords{{
    {JointName::Tail, " tail schwanz 尾 しっぽ "},
    {JointName::Shoulder, " collarbone clavicle "},
    {JointName::Elbow, " elbow forearm lowerarm armlower loarm ulna unterarm ひじ 前臂 "},
    {JointName::Knee, " knee calf shin lowerleg leglower loleg tibia unterschenkel ひざ 小腿 "},
    {JointName::Finger, " finger fingers thumb index handmiddle handring pinky "},
    {JointName::Hand, " hand wrist palm 手 "},
    {JointName::Wing, " wing "},
    {JointName::Arm, " arm arms upperarm uparm shldr oberarm 腕 臂 "},
    {JointName::Foot, " foot feet ankle toe toes paw hoof fuss 足首 "},
    {JointName::Leg, " leg legs upleg upperleg foreleg hindleg frontleg backleg thigh bein oberschenkel 足 脚 腳 腿 "},
    {JointName::Shoulder, " shoulder schulter 肩 "},
    {JointName::Head, " head skull kopf 頭 头 "},
    {JointName::Face, " face jaw mouth nose eye ear hair helmet hat "},
    {JointName::Hip, " hip "},
    {JointName::Neck, " neck "},
    {JointName::Trunk, " spine hips pelvis chest torso abdomen "},
}};

/// In lower case, with a space before and after each.
std::string wordsOfName(std::string_view name) {
    const auto isSmall = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    std::string words = " ";
    for (std::size_t at = 0; at < name.size(); ++at) {
        const char letter = name[at];
        const bool startsWord =
            isCapital(letter) && at > 0 && (isSmall(name[at - 1]) || (at + 1 < name.size() && isSmall(name[at + 1])));
        if ((startsWord || !(isSmall(letter) || isCapital(letter))) && words.back() != ' ') words += ' ';
        if (isSmall(letter)) words += letter;
        if (isCapital(letter)) words += static_cast<char>(letter - 'A' + 'a');
    }
    words += ' ';
    for (const std::string_view side : {" left", " right"})
        if (const std::size_t at = words.find(side); at != std::string::npos && words[at + side.size()] != ' ')
            words.insert(at + side.size(), " ");
    for (const std::string_view parted :
         {" fore arm ", " lower arm ", " arm lower ", " lower leg ", " leg lower ", " collar bone ", " hand middle ",
          " hand ring ", " pony tail ", " twin tail "})
        if (const std::size_t at = words.find(parted); at != std::string::npos) words.erase(words.find(' ', at + 1), 1);
    return words;
}

} // namespace

std::optional<JointName> readJointName(std::string_view name) {
    name = model::withoutNamespace(name);
    const std::string words = wordsOfName(name);
    for (const auto& [meaning, list] : jointWords) {
        for (std::size_t at = 0, end = 0; (end = list.find(' ', at + 1)) != std::string_view::npos; at = end) {
            const std::string_view spaced = list.substr(at, end + 1 - at);
            const bool hasNoSpaces = static_cast<unsigned char>(spaced[1]) >= 0x80; // Chinese and Japanese.
            if (hasNoSpaces ? name.find(spaced.substr(1, spaced.size() - 2)) != std::string_view::npos
                            : words.find(spaced) != std::string::npos)
                return meaning;
        }
    }
    return std::nullopt;
}

int forwardOf(std::string_view name) {
    const std::string words = wordsOfName(model::withoutNamespace(name));
    const auto says = [&](std::initializer_list<std::string_view> spaced) {
        return std::ranges::any_of(spaced, [&](std::string_view word) { return words.find(word) != words.npos; });
    };
    if (says({" rear ", " back ", " tail ", " stern ", " aft ", " rudder ", " exhaust ", " thruster "})) return -1;
    return says({" front ", " nose ", " cockpit ", " gun ", " barrel ", " cannon ", " muzzle "}) ? 1 : 0;
}

} // namespace spherefit::authoring
