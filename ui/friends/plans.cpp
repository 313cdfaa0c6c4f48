#include "ui/friends/plans.h"

#include "ui/opponents/choice.h"

#include <algorithm>

namespace gridfire::ui::friends {

QString typedName(const kit::Preferences& preferences)
{
    const QString name = opponents::tidyName(preferences.get(kNameSetting));
    // Release 1.1.0 filled the field with the login name, and stored that at any touch.
    const bool isLogin = name == opponents::tidyName(qEnvironmentVariable("USER")) ||
                         name == opponents::tidyName(qEnvironmentVariable("USERNAME"));
    return isLogin && !preferences.get(kNameTypedSetting) ? QString() : name;
}

void rememberName(kit::Preferences& preferences, const QString& typed)
{
    preferences.set(kNameSetting, typed);
    preferences.set(kNameTypedSetting, true);
}

QString ownName(const kit::Preferences& preferences, Seat seat)
{
    const QString name = typedName(preferences);
    return name.isEmpty() ? opponents::defaultName(seat) : name;
}

HostPlan planFor(const net::Offer& offer, const OtherProgram* program, const kit::Preferences& preferences)
{
    auto port = static_cast<quint16>(preferences.get(kPortSetting));
    if (port == 0 && program != nullptr)
        port = program->usualPort();
    return {offer, program, {preferences.get(kListenAddressSetting), port}, preferences.get(kListedSetting)};
}

const FriendGame& gameOf(const FriendGames& games, const net::Offer& offer)
{
    return **std::ranges::find(games, offer.kind, &FriendGame::kind);
}

std::vector<const OtherProgram*> otherPrograms(const FriendGames& games)
{
    std::vector<const OtherProgram*> programs;
    for (const FriendGame* game : games) {
        if (const OtherProgram* program = game->otherProgram())
            programs.push_back(program);
    }
    return programs;
}

QStringList linkSchemes(const FriendGames& games)
{
    QStringList schemes{net::kScheme};
    for (const OtherProgram* program : otherPrograms(games))
        schemes << program->scheme();
    return schemes;
}

std::optional<JoinPlan> findInvitation(const QString& text, const FriendGames& games)
{
    for (const OtherProgram* program : otherPrograms(games)) {
        if (const auto address = net::findLink(text, program->scheme(), program->usualPort()))
            return JoinPlan{{*address}, program};
    }
    const auto invitation = net::parseInvitation(text);
    return invitation ? std::optional(JoinPlan{*invitation}) : std::nullopt;
}

QString toText(const JoinPlan& plan)
{
    return plan.program == nullptr ? net::toText(plan.invitation)
                                   : plan.program->scheme() + "://" + net::toText(plan.invitation.address);
}

} // namespace gridfire::ui::friends
