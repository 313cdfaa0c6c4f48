#include "ui/shell/settings_menu.h"

#include "ui/friends/relay_choice.h"
#include "ui/kit/settings/settings.h"
#include "ui/kit/sound/sound_settings.h"
#include "ui/shell/game_module.h"
#include "ui/shell/language.h"
#include "ui/shell/platform_keys.h"

#include <QActionGroup>

namespace gridfire::ui::shell {

SettingsMenu::SettingsMenu(kit::Preferences& preferences, QWidget* parent)
    : QMenu(tr("&Settings"), parent), preferences_(preferences)
{
    addChoice(tr("&Computer's speed"), kit::kSpeedSetting,
              {tr("Slow"), tr("Normal"), tr("Fast"), tr("Instant")});
    addSwitch(tr("&Animations"), kit::kMotionSetting);
    addSeparator();
    addChoice(tr("&Volume"), sound::kVolumeSetting,
              {tr("Very quiet"), tr("Quiet"), tr("Medium"), tr("Loud")});
    addSwitch(tr("&Mute"), sound::kMuteSetting, kMuteKeys);
    addSeparator();
    addChoice(tr("&Theme"), kit::kThemeSetting,
              {tr("As the system"), tr("Light"), tr("Dark"), tr("Squared paper")});
    for (const GameModule* game : allModules())
        game->addToSettingsMenu(*this, preferences);
    addLanguages();
    addAction(tr("&Relays…"), this,
              [this] { (new friends::RelayDialog(preferences_, parentWidget()->window()))->open(); });
}

void SettingsMenu::addSwitch(const QString& text, const kit::SwitchSetting& setting,
                             const QKeySequence& shortcut)
{
    QAction* action =
        addAction(text, shortcut, this, [this, setting](bool on) { preferences_.set(setting, on); });
    action->setCheckable(true);
    const auto follow = [this, action, setting] { action->setChecked(preferences_.get(setting)); };
    connect(&preferences_, &kit::Preferences::changed, action, follow);
    follow();
}

void SettingsMenu::addOneOf(const QString& title, const QStringList& entries, qsizetype current,
                            const std::function<void(int)>& choose)
{
    QMenu* menu = addMenu(title);
    auto* group = new QActionGroup(menu);
    for (int index = 0; index < entries.size(); ++index) {
        QAction* action =
            group->addAction(menu->addAction(entries[index], this, [choose, index] { choose(index); }));
        action->setCheckable(true);
        action->setChecked(index == current);
    }
}

template <class Enum, std::size_t Count>
void SettingsMenu::addChoice(const QString& title, const kit::ChoiceSetting<Enum, Count>& setting,
                             const QStringList& entries)
{
    addOneOf(title, entries, static_cast<int>(preferences_.get(setting)),
             [this, setting](int index) { preferences_.set(setting, static_cast<Enum>(index)); });
}

void SettingsMenu::addLanguages()
{
    QStringList codes{QString()};
    QStringList names{tr("As the system")};
    for (const QString& code : availableLanguages()) {
        codes.append(code);
        names.append(nativeLanguageName(code));
    }
    addOneOf(tr("&Language"), names,
             std::max<qsizetype>(0, codes.indexOf(preferences_.get(kLanguageSetting))),
             [this, codes](int index) { preferences_.set(kLanguageSetting, codes[index]); });
}

} // namespace gridfire::ui::shell
