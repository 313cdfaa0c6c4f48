#include "ui/friends/plans.h"

#include "battleship/knavalbattle/terms.h"
#include "ui/opponents/people.h"

#include <QRegularExpression>

namespace gridfire::ui::friends {

QString ownName(const kit::Preferences& preferences)
{
    for (const QString& typed :
         {preferences.get(kNameSetting), qEnvironmentVariable("USER"), qEnvironmentVariable("USERNAME")}) {
        if (QString name = opponents::tidyName(typed); !name.isEmpty())
            return name;
    }
    return opponents::defaultName(Seat::First);
}

HostPlan planFor(const net::Offer& offer, storage::Protocol protocol, const kit::Preferences& preferences)
{
    auto port = static_cast<quint16>(preferences.get(kPortSetting));
    if (port == 0 && protocol == storage::Protocol::KNavalBattle)
        port = net::knavalbattle::kUsualPort;
    return {offer, protocol, {preferences.get(kListenAddressSetting), port}, preferences.get(kListedSetting)};
}

bool looksLikeInvitation(const QString& text)
{
    return text.startsWith("gridfire://", Qt::CaseInsensitive) ||
           text.startsWith("kbattleship://", Qt::CaseInsensitive);
}

std::optional<JoinPlan> findInvitation(const QString& text)
{
    static const QRegularExpression link(R"((gridfire|kbattleship)://[^\s<>"]*[\w\]/])",
                                         QRegularExpression::CaseInsensitiveOption);
    for (const QString& candidate : {text, link.match(text).captured()}) {
        if (const auto invitation = net::parseInvitation(candidate))
            return JoinPlan{*invitation};
        if (const auto address = net::knavalbattle::parseInvitation(candidate))
            return JoinPlan{{*address}, storage::Protocol::KNavalBattle};
    }
    return std::nullopt;
}

QString toText(const JoinPlan& plan)
{
    return plan.protocol == storage::Protocol::Gridfire
               ? net::toText(plan.invitation)
               : net::knavalbattle::invitationTo(plan.invitation.address);
}

} // namespace gridfire::ui::friends
