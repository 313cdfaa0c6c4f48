#include "ui/friends/plans.h"

#include "ui/shell/game_module.h"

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

const FriendGame& gameOf(const net::Offer& offer)
{
    return *shell::moduleOf(offer.kind).friendGame();
}

std::vector<const OtherProgram*> otherPrograms()
{
    std::vector<const OtherProgram*> programs;
    for (const shell::GameModule* each : shell::allModules()) {
        if (const FriendGame* game = each->friendGame(); game != nullptr && game->otherProgram() != nullptr)
            programs.push_back(game->otherProgram());
    }
    return programs;
}

QStringList linkSchemes()
{
    QStringList schemes{net::kScheme};
    for (const OtherProgram* program : otherPrograms())
        schemes << program->scheme();
    return schemes;
}

std::optional<JoinPlan> findInvitation(const QString& text)
{
    for (const OtherProgram* program : otherPrograms()) {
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
