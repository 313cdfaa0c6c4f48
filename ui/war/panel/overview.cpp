#include "ui/war/panel/overview.h"

#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/war/words/goal_words.h"
#include "ui/war/words/war_names.h"
#include "war/rules/notation.h"

#include <QLabel>
#include <QPainter>
#include <QProgressBar>

namespace gridfire::ui::war_view {
namespace {

/// A base's name, or its owner's, and its health, over a thin bar.
class BaseBar : public QProgressBar {
public:
    BaseBar(Army army, const QString& owner) : army_(army), label_(owner.isEmpty() ? baseName(army) : owner)
    {
        setAccessibleName(baseName(army));
        setAccessibleDescription(owner);
    }

    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance(baseName(army_) + "  0000"),
                fontMetrics().height() + kBar + 2};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const kit::Theme& theme = kit::currentTheme();
        QPainter painter(this);
        const int room = width() - fontMetrics().horizontalAdvance(" 0000");
        painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop,
                         fontMetrics().elidedText(label_, Qt::ElideRight, room));
        painter.setFont(kit::scaledFont(font(), 1, QFont::Bold));
        painter.drawText(rect(), Qt::AlignRight | Qt::AlignTop, QString::number(value()));

        QRectF bar(0, height() - kBar, width(), kBar);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(kit::withAlpha(theme.border, 0.6));
        painter.drawRoundedRect(bar, 3, 3);
        bar.setWidth(bar.width() * value() / maximum());
        painter.setBrush(army_ == Army::Own ? theme.accent : theme.danger);
        painter.drawRoundedRect(bar, 3, 3);
    }

private:
    static constexpr int kBar = 6;
    Army army_;
    QString label_;
};

QLabel* makeFigure(kit::TextRole role)
{
    QLabel* label = kit::makeLabel({}, role);
    label->setWordWrap(false);
    return label;
}

QString weatherArt(war::Weather weather)
{
    return "war/" + QString::fromStdString(std::string(war::kWeatherNames[weather]));
}

} // namespace

/// A drawing a little taller than a line of text.
class WarOverview::Icon : public QWidget {
public:
    Icon(const kit::Art& art, QString name) : art_(art), name_(std::move(name))
    {
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    void setName(const QString& name)
    {
        if (std::exchange(name_, name) != name)
            update();
    }
    QSize sizeHint() const override { return QSize(1, 1) * (fontMetrics().height() + 3); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        art_.draw(painter, name_, rect());
    }

private:
    const kit::Art& art_;
    QString name_;
};

WarOverview::WarOverview(Seat viewer, const People& people)
    : round_(makeFigure(kit::TextRole::Heading)), weatherIcon_(new Icon(art_, "war/clear")),
      weather_(makeFigure(kit::TextRole::Body)), forecastIcon_(new Icon(art_, "war/clear")),
      forecast_(makeFigure(kit::TextRole::Muted)), coin_(new Icon(art_, "war/resources")),
      resources_(makeFigure(kit::TextRole::Heading)), income_(makeFigure(kit::TextRole::Muted)),
      army_(makeFigure(kit::TextRole::Body)),
      goal_(kit::makeLabel(describeGoal(war::Goal()), kit::TextRole::Muted)),
      ownBase_(new BaseBar(Army::Own, people ? (*people)[viewer] : QString())),
      enemyBase_(new BaseBar(Army::Enemy, people ? (*people)[opponentOf(viewer)] : QString()))
{
    setLayout(kit::makeColumn(
        {kit::makeRow({round_, kit::Stretch{}, weatherIcon_, weather_, forecast_, forecastIcon_}, {4}),
         kit::makeRow({coin_, resources_, income_, kit::Stretch{}, army_}, {5}),
         kit::makeRow({ownBase_, enemyBase_}, {12}), kit::makeRow({goal_})},
        {3, QMargins(10, 6, 10, 8)}));
    forecast_->setIndent(6);
}

void WarOverview::present(const war::Observation& view)
{
    round_->setText(tr("Round %1").arg(view.round));
    weatherIcon_->setName(weatherArt(view.weather));
    weather_->setText(weatherName(view.weather));
    weather_->setToolTip(weatherEffect(view.weather));
    forecastIcon_->setName(weatherArt(view.forecast));
    //: The forecast; %1 is the next round's weather. Short.
    forecast_->setText(tr("next: %1").arg(weatherName(view.forecast)));
    forecast_->setToolTip(weatherEffect(view.forecast));
    for (QWidget* widget : std::initializer_list<QWidget*>{weatherIcon_, weather_, forecastIcon_, forecast_})
        widget->setVisible(view.hasWeather());

    resources_->setText(QString::number(view.resources));
    resources_->setAccessibleName(tr("%n resource(s)", nullptr, view.resources));
    resources_->setToolTip(resources_->accessibleName());
    income_->setText(tr("+%1 a round").arg(view.income));
    for (QWidget* widget : std::initializer_list<QWidget*>{coin_, resources_})
        widget->setVisible(!view.layout().baseless[view.seat]);
    income_->setVisible(!view.layout().baseless[view.seat] && view.income > 0);
    const auto units = static_cast<int>(view.units.size());
    //: The size of the army, and its limit. Short.
    army_->setText(view.rules.armyLimit > 0
                       ? tr("Units: %1/%2").arg(QString::number(units), QString::number(view.rules.armyLimit))
                       : tr("%n unit(s)", nullptr, units));
    goal_->setVisible(!view.scenario && !view.outcome); // A scenario has a card for its goals.
    for (QProgressBar* bar : {ownBase_, enemyBase_})
        bar->setMaximum(view.rules.baseHp);
    ownBase_->setVisible(!view.layout().baseless[view.seat]);
    enemyBase_->setVisible(!view.layout().baseless[opponentOf(view.seat)]);
    ownBase_->setValue(view.baseHp[view.seat]);
    enemyBase_->setValue(view.baseHp[opponentOf(view.seat)]);
}

} // namespace gridfire::ui::war_view
