<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>BodePage</name>
    <message>
        <source>Click a frequency to drive the model there.</source>
        <translation>Ein Klick auf eine Frequenz regt das Modell dort an.</translation>
    </message>
    <message>
        <source>Drive at</source>
        <translation>Anregen mit</translation>
    </message>
    <message>
        <source>Drive the input with a sine of this frequency</source>
        <translation>Den Eingang mit einem Sinus dieser Frequenz anregen</translation>
    </message>
    <message>
        <source>Magnitude of the frequency response</source>
        <translation>Amplitudengang</translation>
    </message>
    <message>
        <source>Nyquist plot</source>
        <translation>Ortskurve</translation>
    </message>
    <message>
        <source>Phase of the frequency response</source>
        <translation>Phasengang</translation>
    </message>
</context>
<context>
    <name>CellValues</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>i = %1</source>
        <translation>i = %1</translation>
    </message>
</context>
<context>
    <name>ChecksPage</name>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Check a run from the start values</source>
        <translation>Prüflauf ab den Anfangswerten</translation>
    </message>
    <message>
        <source>Do not rely on this run before the failed checks are understood.</source>
        <translation>Verlassen Sie sich auf diesen Lauf erst, wenn die nicht bestandenen Prüfungen geklärt sind.</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>No check fails.</source>
        <translation>Alle Prüfungen sind bestanden.</translation>
    </message>
    <message>
        <source>Plausibility checks</source>
        <translation>Plausibilitätsprüfungen</translation>
    </message>
</context>
<context>
    <name>ColumnsPage</name>
    <message>
        <source>%1 is</source>
        <translation>%1 ist</translation>
    </message>
    <message>
        <source>Added to the column, in its own unit, so that the column's zero is the model's</source>
        <translation>Wird in der Einheit der Spalte addiert, damit ihr Nullpunkt dem des Modells entspricht</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Convert a column</source>
        <translation>Spalte umrechnen</translation>
    </message>
    <message>
        <source>Map a column</source>
        <translation>Spalte zuordnen</translation>
    </message>
    <message>
        <source>Offset a column</source>
        <translation>Nullpunkt einer Spalte verschieben</translation>
    </message>
    <message>
        <source>Offset of %1</source>
        <translation>Offset von %1</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>Einheit von %1</translation>
    </message>
    <message>
        <source>as is</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>in</source>
        <translation>in</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>nicht verwendet</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>ControlPage</name>
    <message>
        <source>1 each for %1</source>
        <translation>je 1 für %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Apply the controller</source>
        <translation>Regler übernehmen</translation>
    </message>
    <message>
        <source>Change the kind of design</source>
        <translation>Entwurfsverfahren ändern</translation>
    </message>
    <message>
        <source>Change the weights</source>
        <translation>Gewichte ändern</translation>
    </message>
    <message>
        <source>Choose gains for 60° of phase margin and a quick decay</source>
        <translation>Verstärkungen für 60° Phasenreserve und schnelles Abklingen wählen</translation>
    </message>
    <message>
        <source>Drag a ring to move a pole.</source>
        <translation>Ziehen Sie einen Ring, um einen Pol zu verschieben.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>Pole</translation>
    </message>
    <message>
        <source>Put this controller into the model, in place of the input's present one</source>
        <translation>Diesen Regler anstelle des bisherigen Reglers dieses Eingangs in das Modell einsetzen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the controller</source>
        <translation>Regler entfernen</translation>
    </message>
    <message>
        <source>Set point</source>
        <translation>Sollwert</translation>
    </message>
    <message>
        <source>Take the input's controller out of the model</source>
        <translation>Den Regler dieses Eingangs aus dem Modell nehmen</translation>
    </message>
    <message>
        <source>The closed loop's poles, such as -2±3i, -5; leave it empty to have them chosen</source>
        <translation>Die Pole des geschlossenen Kreises, etwa -2±3i, -5; bleibt das Feld leer, werden sie gewählt</translation>
    </message>
    <message>
        <source>The derivative gain</source>
        <translation>Verstärkung des D-Anteils</translation>
    </message>
    <message>
        <source>The input in a trial run</source>
        <translation>Stellgröße in einem Probelauf</translation>
    </message>
    <message>
        <source>The integral gain</source>
        <translation>Verstärkung des I-Anteils</translation>
    </message>
    <message>
        <source>The kind of controller</source>
        <translation>Art des Reglers</translation>
    </message>
    <message>
        <source>The largest magnitude of the input; leave it empty for none</source>
        <translation>Größter Betrag der Stellgröße; leer bedeutet unbegrenzt</translation>
    </message>
    <message>
        <source>The output in a trial run</source>
        <translation>Regelgröße in einem Probelauf</translation>
    </message>
    <message>
        <source>The poles of the closed and the open loop</source>
        <translation>Pole des geschlossenen und des offenen Kreises</translation>
    </message>
    <message>
        <source>The proportional gain</source>
        <translation>Verstärkung des P-Anteils</translation>
    </message>
    <message>
        <source>The weight of the input: a smaller one allows more force</source>
        <translation>Gewicht der Stellgröße: Ein kleineres lässt mehr Kraft zu</translation>
    </message>
    <message>
        <source>The weights of %1</source>
        <translation>Gewichte von %1</translation>
    </message>
    <message>
        <source>The weights of the states</source>
        <translation>Gewichte der Zustände</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Einstellen</translation>
    </message>
    <message>
        <source>Where to hold the output, in SI units</source>
        <translation>Wert, auf dem der Ausgang gehalten wird, in SI-Einheiten</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>geschlossen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
</context>
<context>
    <name>DiagramPage</name>
    <message>
        <source>At a circle, the signals add.</source>
        <translation>An einem Kreis addieren sich die Signale.</translation>
    </message>
    <message>
        <source>Block diagram of the loop</source>
        <translation>Blockschaltbild des Regelkreises</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Save or copy the diagram as a figure</source>
        <translation>Das Schaltbild als Abbildung speichern oder kopieren</translation>
    </message>
</context>
<context>
    <name>DimensionEditor</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Distance from the hinge</source>
        <translation>Abstand vom Gelenk</translation>
    </message>
</context>
<context>
    <name>EventTable</name>
    <message>
        <source>Energy
lost</source>
        <translation>Energie-
verlust</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Kraftstoß</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Bauteil</translation>
    </message>
    <message>
        <source>Speed
after</source>
        <translation>Geschw.
nachher</translation>
    </message>
    <message>
        <source>Speed
before</source>
        <translation>Geschw.
vorher</translation>
    </message>
    <message>
        <source>The events of the run</source>
        <translation>Die Ereignisse des Laufs</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>goes slack</source>
        <translation>wird schlaff</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>lifts off</source>
        <translation>hebt ab</translation>
    </message>
    <message>
        <source>slips</source>
        <translation>gleitet</translation>
    </message>
    <message>
        <source>snaps taut</source>
        <translation>strafft sich</translation>
    </message>
    <message>
        <source>sticks</source>
        <translation>haftet</translation>
    </message>
</context>
<context>
    <name>EventsPage</name>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Click an event to go to it.</source>
        <translation>Klicken Sie auf ein Ereignis, um dorthin zu gehen.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the whole list as CSV</source>
        <translation>Die ganze Liste als CSV kopieren</translation>
    </message>
    <message>
        <source>No events.</source>
        <translation>Keine Ereignisse.</translation>
    </message>
    <message>
        <source>Nothing has hit, stuck, slipped or lifted off so far. The list grows as the run goes on.</source>
        <translation>Bisher gab es keinen Stoß, keinen Wechsel zwischen Haften und Gleiten und kein Abheben. Die Liste wächst mit dem Lauf.</translation>
    </message>
    <message>
        <source>Save the events</source>
        <translation>Ereignisse speichern</translation>
    </message>
    <message>
        <source>Save the whole list as a CSV file</source>
        <translation>Die ganze Liste als CSV-Datei speichern</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>The events are copied as CSV.</source>
        <translation>Die Ereignisse sind als CSV kopiert.</translation>
    </message>
    <message>
        <source>The events are saved in %1.</source>
        <translation>Die Ereignisse sind in %1 gespeichert.</translation>
    </message>
    <message>
        <source>The events of this run</source>
        <translation>Die Ereignisse dieses Laufs</translation>
    </message>
    <message>
        <source>The list is cut after its first %1 events, at t = %2 s.</source>
        <translation>Die Liste endet nach den ersten %1 Ereignissen, bei t = %2 s.</translation>
    </message>
    <message>
        <source>This model has no events. They come from contacts, friction, stops and slack ropes.</source>
        <translation>Dieses Modell hat keine Ereignisse. Sie entstehen an Kontakten, Reibung, Anschlägen und Seilen, die schlaff werden können.</translation>
    </message>
    <message>
        <source>events</source>
        <translation>Ereignisse</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>A numerical solution of the equations over %1 s gives</source>
        <translation>Eine numerische Lösung der Gleichungen über %1 s ergibt</translation>
    </message>
    <message>
        <source>A sketch of the system</source>
        <translation>Eine Skizze des Systems</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Antwort:</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>At the equilibrium,</source>
        <translation>In der Ruhelage ist</translation>
    </message>
    <message>
        <source>Further answers:</source>
        <translation>Weitere Antworten:</translation>
    </message>
    <message>
        <source>Further values of these variants:</source>
        <translation>Weitere Werte dieser Varianten:</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Lösungen: %1</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The equations are left out: %1</source>
        <translation>Die Gleichungen fehlen: %1</translation>
    </message>
    <message>
        <source>The equations of small motion give</source>
        <translation>Die linearisierten Gleichungen ergeben</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>Variants: %1. Seed: %2.</source>
        <translation>Varianten: %1. Startzahl: %2.</translation>
    </message>
    <message>
        <source>Worked solution of variant 1</source>
        <translation>Musterlösung zu Variante 1</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>motion</source>
        <translation>Bewegung</translation>
    </message>
</context>
<context>
    <name>FitPage</name>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>By simulation</source>
        <translation>Durch Simulation</translation>
    </message>
    <message>
        <source>By the regressor</source>
        <translation>Mit dem Regressor</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose parameters to fit</source>
        <translation>Anzupassende Parameter wählen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Give the model the fitted values and start</source>
        <translation>Angepasste Parameter und Anfangswerte in das Modell übernehmen</translation>
    </message>
    <message>
        <source>Makes the simulated curves meet the data. It suits any model and any signals.</source>
        <translation>Bringt die simulierten Kurven mit den Daten zur Deckung. Eignet sich für jedes Modell und alle Signale.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Bisher</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Parameters to fit</source>
        <translation>Anzupassende Parameter</translation>
    </message>
    <message>
        <source>Solves the parameter equation, with no start values. All coordinates must be measured.</source>
        <translation>Löst die Parametergleichung ohne Startwerte. Alle Koordinaten müssen gemessen sein.</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>± Error</source>
        <translation>± Fehler</translation>
    </message>
</context>
<context>
    <name>FitReport</name>
    <message>
        <source>After a fit, this page shows its residual, the correlations, and what the data leave open.</source>
        <translation>Nach einer Anpassung zeigt diese Seite das Residuum, die Korrelationen und was die Daten offenlassen.</translation>
    </message>
    <message>
        <source>Correlations</source>
        <translation>Korrelationen</translation>
    </message>
    <message>
        <source>Groups of parameters, in SI</source>
        <translation>Parametergruppen, in SI-Einheiten</translation>
    </message>
    <message>
        <source>RMS of the residual</source>
        <translation>Effektivwert des Residuums</translation>
    </message>
    <message>
        <source>Report on the fit</source>
        <translation>Bericht zur Anpassung</translation>
    </message>
    <message>
        <source>fitted, %1–%2 s</source>
        <translation>angepasst, %1–%2 s</translation>
    </message>
    <message>
        <source>not fitted, %1–%2 s</source>
        <translation>nicht angepasst, %1–%2 s</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
</context>
<context>
    <name>LivePage</name>
    <message>
        <source>A link to these values</source>
        <translation>Ein Link zu diesen Werten</translation>
    </message>
    <message>
        <source>Algorithmic</source>
        <translation>Algorithmisch</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Zurück zum Anfang</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>Dark colours</source>
        <translation>Dunkle Farben</translation>
    </message>
    <message>
        <source>Download as CSV</source>
        <translation>Als CSV herunterladen</translation>
    </message>
    <message>
        <source>Drag a body to pull it.</source>
        <translation>Ziehen Sie an einem Körper.</translation>
    </message>
    <message>
        <source>Enter chooses a body, and the arrow keys pull it. Space plays and pauses.</source>
        <translation>Die Eingabetaste wählt einen Körper, die Pfeiltasten ziehen an ihm. Die Leertaste spielt ab und hält an.</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Free-body diagram</source>
        <translation>Freikörperbild</translation>
    </message>
    <message>
        <source>Keep this run, and draw later ones against it</source>
        <translation>Diesen Lauf behalten und spätere mit ihm vergleichen</translation>
    </message>
    <message>
        <source>Lagrange II</source>
        <translation>Lagrange II</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Leave the exercise</source>
        <translation>Aufgabe verlassen</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Made with Oscilla</source>
        <translation>Erstellt mit Oscilla</translation>
    </message>
    <message>
        <source>Magnitude of the frequency response</source>
        <translation>Amplitudengang</translation>
    </message>
    <message>
        <source>Mode shapes</source>
        <translation>Eigenformen</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Newton–Euler</source>
        <translation>Newton–Euler</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Not right. Watch the model, and try again.</source>
        <translation>Nicht richtig. Sehen Sie dem Modell zu und versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>Other numbers</source>
        <translation>Andere Zahlen</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Phase of the frequency response</source>
        <translation>Phasengang</translation>
    </message>
    <message>
        <source>Pin run</source>
        <translation>Lauf merken</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Plot of %1 over %2</source>
        <translation>Diagramm von %1 über %2</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Poles and zeros</source>
        <translation>Pole und Nullstellen</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Voriger Schritt</translation>
    </message>
    <message>
        <source>Reset the values</source>
        <translation>Werte zurücksetzen</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Richtig: %1.</translation>
    </message>
    <message>
        <source>Save model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Show the earlier lines</source>
        <translation>Frühere Zeilen zeigen</translation>
    </message>
    <message>
        <source>Show this mode on the model</source>
        <translation>Diese Eigenform am Modell zeigen</translation>
    </message>
    <message>
        <source>Small motion</source>
        <translation>Kleine Schwingungen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Lektion beginnen</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>Die Antwort ist %1.</translation>
    </message>
    <message>
        <source>The computation broke down, so the page has gone back to its own values: %1</source>
        <translation>Die Rechnung ist abgebrochen, daher zeigt die Seite wieder ihre eigenen Werte: %1</translation>
    </message>
    <message>
        <source>The linear model</source>
        <translation>Das lineare Modell</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>Der Link ist kopiert.</translation>
    </message>
    <message>
        <source>The model in motion</source>
        <translation>Das Modell in Bewegung</translation>
    </message>
    <message>
        <source>The model is heavy, so it runs at %1×.</source>
        <translation>Das Modell ist aufwendig und läuft daher mit %1×.</translation>
    </message>
    <message>
        <source>The model itself</source>
        <translation>Das Modell selbst</translation>
    </message>
    <message>
        <source>The model’s exercise is left out: %1</source>
        <translation>Die Aufgabe des Modells fehlt: %1</translation>
    </message>
    <message>
        <source>This is a still picture, because JavaScript is switched off.</source>
        <translation>Dies ist ein Standbild, weil JavaScript ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>This is a still picture, because WebAssembly is switched off in this browser.</source>
        <translation>Dies ist ein Standbild, weil WebAssembly in diesem Browser ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>This is a still picture, because the model could not be started: %1</source>
        <translation>Dies ist ein Standbild, weil sich das Modell nicht starten ließ: %1</translation>
    </message>
    <message>
        <source>This is a still picture, because this browser is too old to run the model. A current Firefox, Chrome, Edge or Safari can.</source>
        <translation>Dies ist ein Standbild, weil dieser Browser zu alt ist, um das Modell zu rechnen. Ein aktueller Firefox, Chrome, Edge oder Safari kann es.</translation>
    </message>
    <message>
        <source>This is for practice and not for marks, since the page can compute the answers itself.</source>
        <translation>Dies dient zum Üben und nicht zur Bewertung, denn die Seite kann die Antworten selbst berechnen.</translation>
    </message>
    <message>
        <source>This link is damaged, so the page shows its own values.</source>
        <translation>Dieser Link ist beschädigt, daher zeigt die Seite ihre eigenen Werte.</translation>
    </message>
    <message>
        <source>This step uses a panel that only the studio has. Save the model and open it in Oscilla to see it.</source>
        <translation>Dieser Schritt nutzt eine Ansicht, die es nur im Studio gibt. Speichern Sie das Modell und öffnen Sie es in Oscilla, um sie zu sehen.</translation>
    </message>
    <message>
        <source>This was typeset for the first values, and does not follow the sliders.</source>
        <translation>Dies wurde für die ursprünglichen Werte gesetzt und folgt den Schiebern nicht.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Time span</source>
        <translation>Zeitspanne</translation>
    </message>
    <message>
        <source>Try the exercise</source>
        <translation>Aufgabe bearbeiten</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>Wert von %1</translation>
    </message>
    <message>
        <source>Your answer to %1</source>
        <translation>Ihre Antwort zu %1</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Ihre Vorhersage</translation>
    </message>
    <message>
        <source>as measured</source>
        <translation>wie gemessen</translation>
    </message>
    <message>
        <source>motion drawn %1</source>
        <translation>Bewegung gezeichnet %1</translation>
    </message>
</context>
<context>
    <name>LoopPage</name>
    <message>
        <source>Loop</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Whose loop: that of the model's controller, or of the design on the Control page</source>
        <translation>Welcher Regelkreis: der mit dem Regler des Modells oder der mit dem Entwurf der Seite „Regelung“</translation>
    </message>
    <message>
        <source>design</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>model</source>
        <translation>Modell</translation>
    </message>
</context>
<context>
    <name>MarginsPage</name>
    <message>
        <source>Crossovers</source>
        <translation>Durchtrittsfrequenzen</translation>
    </message>
    <message>
        <source>Magnitude of the open loop</source>
        <translation>Amplitudengang des offenen Kreises</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Nyquist plot of the open loop</source>
        <translation>Ortskurve des offenen Kreises</translation>
    </message>
    <message>
        <source>Phase of the open loop</source>
        <translation>Phasengang des offenen Kreises</translation>
    </message>
    <message>
        <source>The kind of plot</source>
        <translation>Die Art des Diagramms</translation>
    </message>
    <message>
        <source>no crossover</source>
        <translation>kein Durchtritt</translation>
    </message>
</context>
<context>
    <name>MatricesPage</name>
    <message>
        <source>Choose the outputs from a list</source>
        <translation>Ausgänge aus einer Liste wählen</translation>
    </message>
    <message>
        <source>Copied A, B, C and D.</source>
        <translation>A, B, C und D wurden kopiert.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy A, B, C and D</source>
        <translation>A, B, C und D kopieren</translation>
    </message>
    <message>
        <source>For LaTeX</source>
        <translation>Für LaTeX</translation>
    </message>
    <message>
        <source>For MATLAB or Octave</source>
        <translation>Für MATLAB oder Octave</translation>
    </message>
    <message>
        <source>For NumPy</source>
        <translation>Für NumPy</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>The matrices A, B, C and D</source>
        <translation>Die Matrizen A, B, C und D</translation>
    </message>
    <message>
        <source>The rows of C: signals or formulas, with commas between them</source>
        <translation>Die Zeilen von C: Signale oder Formeln, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>dx/dt = A·x + B·u and y = C·x + D·u, in deviations from the equilibrium and in SI units.</source>
        <translation>dx/dt = A·x + B·u und y = C·x + D·u, in Abweichungen von der Ruhelage und in SI-Einheiten.</translation>
    </message>
    <message>
        <source>the model's own</source>
        <translation>die des Modells</translation>
    </message>
</context>
<context>
    <name>Measurements</name>
    <message>
        <source>line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>residual</source>
        <translation>Residuum</translation>
    </message>
</context>
<context>
    <name>ModesPage</name>
    <message>
        <source>Click a mode to see it decay.</source>
        <translation>Ein Klick auf eine Eigenform zeigt ihr Abklingen.</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Eigenformen</translation>
    </message>
    <message>
        <source>Period or τ</source>
        <translation>Periode oder τ</translation>
    </message>
    <message>
        <source>Start in this mode</source>
        <translation>In Eigenform starten</translation>
    </message>
    <message>
        <source>Without damping. Click a mode to see it move.</source>
        <translation>Ohne Dämpfung. Ein Klick auf eine Eigenform zeigt ihre Bewegung.</translation>
    </message>
    <message>
        <source>decay</source>
        <translation>klingt ab</translation>
    </message>
    <message>
        <source>exact βL</source>
        <translation>exaktes βL</translation>
    </message>
    <message>
        <source>rigid body</source>
        <translation>Starrkörper</translation>
    </message>
    <message>
        <source>unstable</source>
        <translation>instabil</translation>
    </message>
</context>
<context>
    <name>ObserverPage</name>
    <message>
        <source>A state and its estimate in a trial run</source>
        <translation>Ein Zustand und sein Schätzwert in einem Probelauf</translation>
    </message>
    <message>
        <source>Drag a ring to move a pole.</source>
        <translation>Ziehen Sie einen Ring, um einen Pol zu verschieben.</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Misst</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>Pole</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeige</translation>
    </message>
    <message>
        <source>The observer's poles, such as -8±6i, -10; leave it empty to have them chosen</source>
        <translation>Die Pole des Beobachters, etwa -8±6i, -10; bleibt das Feld leer, werden sie gewählt</translation>
    </message>
    <message>
        <source>The poles of the observer and the plant</source>
        <translation>Die Pole des Beobachters und der Strecke</translation>
    </message>
    <message>
        <source>The state in the trial run</source>
        <translation>Der Zustand im Probelauf</translation>
    </message>
    <message>
        <source>observer</source>
        <translation>Beobachter</translation>
    </message>
    <message>
        <source>plant</source>
        <translation>Strecke</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Click a pole or a mode.</source>
        <translation>Pol oder Eigenform anklicken.</translation>
    </message>
    <message>
        <source>Click a pole, a mode or a frequency.</source>
        <translation>Pol, Eigenform oder Frequenz anklicken.</translation>
    </message>
    <message>
        <source>Magnitude of the frequency response</source>
        <translation>Amplitudengang</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Start in this mode</source>
        <translation>In Eigenform starten</translation>
    </message>
</context>
<context>
    <name>PartForm</name>
    <message>
        <source> across it</source>
        <translation> quer dazu</translation>
    </message>
    <message>
        <source> along it</source>
        <translation> längs</translation>
    </message>
    <message>
        <source>%1, one by one</source>
        <translation>%1, einzeln</translation>
    </message>
    <message>
        <source>A force of its own, or the coefficient μ times the track's normal force.</source>
        <translation>Eine eigene Kraft oder der Reibwert μ mal die Normalkraft der Führung.</translation>
    </message>
    <message>
        <source>A number, a formula of i, or a list such as 1; 2; 3.</source>
        <translation>Eine Zahl, eine Formel in i oder eine Liste wie 1; 2; 3.</translation>
    </message>
    <message>
        <source>A value for each cell or mass</source>
        <translation>Ein Wert für jede Zelle oder Masse</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Change “%1” to “%2”</source>
        <translation>„%1“ in „%2“ ändern</translation>
    </message>
    <message>
        <source>Count the angle from here</source>
        <translation>Winkel von hier an zählen</translation>
    </message>
    <message>
        <source>Force law</source>
        <translation>Kennlinie</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>Gegeben als</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Werkstoff</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Remove the field “%1”</source>
        <translation>Feld „%1“ entfernen</translation>
    </message>
    <message>
        <source>The pose in which the link starts gets the coordinate 0.</source>
        <translation>Die Anfangslage des Stabs erhält die Koordinate 0.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>a coefficient μ</source>
        <translation>Reibwert μ</translation>
    </message>
    <message>
        <source>a force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>a formula</source>
        <translation>eine Formel</translation>
    </message>
    <message>
        <source>along a track</source>
        <translation>in einer Führung</translation>
    </message>
    <message>
        <source>at a temperature</source>
        <translation>feste Temperatur</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>choose…</source>
        <translation>wählen…</translation>
    </message>
    <message>
        <source>cooled by convection</source>
        <translation>Konvektion</translation>
    </message>
    <message>
        <source>freely in the plane</source>
        <translation>frei in der Ebene</translation>
    </message>
    <message>
        <source>heated or insulated</source>
        <translation>beheizt, isoliert</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linear</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>none: lumped</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>on a circle</source>
        <translation>auf einem Kreis</translation>
    </message>
    <message>
        <source>on a cycloid</source>
        <translation>auf einer Zykloide</translation>
    </message>
    <message>
        <source>on a parabola</source>
        <translation>auf einer Parabel</translation>
    </message>
    <message>
        <source>on a typed path</source>
        <translation>auf eigener Bahn</translation>
    </message>
    <message>
        <source>own values</source>
        <translation>eigene Werte</translation>
    </message>
    <message>
        <source>with its carrier</source>
        <translation>mit ihrem Träger</translation>
    </message>
</context>
<context>
    <name>PoincarePage</name>
    <message>
        <source>%1 points of a run from the start values, without its first twentieth.</source>
        <translation>%1 Punkte eines Laufs ab den Anfangswerten, ohne sein erstes Zwanzigstel.</translation>
    </message>
    <message>
        <source>%1 points of a run from the start values.</source>
        <translation>%1 Punkte eines Laufs ab den Anfangswerten.</translation>
    </message>
    <message>
        <source>A point is taken when this signal rises through a level; t takes one in every period</source>
        <translation>Ein Punkt entsteht, wenn dieses Signal eine Schwelle steigend durchläuft; bei t einmal je Periode</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Poincaré section</source>
        <translation>Poincaré-Schnitt</translation>
    </message>
    <message>
        <source>The level in SI units, or for t the period; leave it empty for 0 or the drive's period</source>
        <translation>Die Schwelle in SI-Einheiten, bei t die Periode; leer bedeutet 0 bzw. die Periode der Anregung</translation>
    </message>
    <message>
        <source>The signal that is drawn across</source>
        <translation>Signal auf der waagerechten Achse</translation>
    </message>
    <message>
        <source>The signal that is drawn upward</source>
        <translation>Signal auf der senkrechten Achse</translation>
    </message>
    <message>
        <source>at</source>
        <translation>bei</translation>
    </message>
    <message>
        <source>every</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>over</source>
        <translation>über</translation>
    </message>
</context>
<context>
    <name>PolesPage</name>
    <message>
        <source>A transfer function is written for up to %1 states.</source>
        <translation>Die Übertragungsfunktion wird für bis zu %1 Zustände angegeben.</translation>
    </message>
    <message>
        <source>G(s) from %1 to %2</source>
        <translation>G(s) von %1 nach %2</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Pole s</source>
        <translation>Pol s</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>Pole</translation>
    </message>
    <message>
        <source>Start in this mode</source>
        <translation>In Eigenform starten</translation>
    </message>
    <message>
        <source>Zeros, controllability and observability are found for up to %1 states.</source>
        <translation>Nullstellen, Steuerbarkeit und Beobachtbarkeit werden für bis zu %1 Zustände bestimmt.</translation>
    </message>
</context>
<context>
    <name>RecordView</name>
    <message>
        <source>Choose the range</source>
        <translation>Bereich wählen</translation>
    </message>
    <message>
        <source>Drag across the plot to choose the range. The rows beside it test the fit.</source>
        <translation>Ziehen Sie über das Diagramm, um den Bereich zu wählen. Die übrigen Zeilen prüfen die Anpassung.</translation>
    </message>
    <message>
        <source>Fit from</source>
        <translation>Bereich ab</translation>
    </message>
    <message>
        <source>Fit to</source>
        <translation>Bereich bis</translation>
    </message>
    <message>
        <source>Give the model the positions and rates that the data have at the start of the range</source>
        <translation>Lagen und Geschwindigkeiten der Daten am Anfang des Bereichs in das Modell übernehmen</translation>
    </message>
    <message>
        <source>Measured and simulated curves</source>
        <translation>Gemessene und simulierte Kurven</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>Signals shown</source>
        <translation>Angezeigte Signale</translation>
    </message>
    <message>
        <source>Start as measured</source>
        <translation>Start wie gemessen</translation>
    </message>
    <message>
        <source>end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>others</source>
        <translation>weitere</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Anfang</translation>
    </message>
</context>
<context>
    <name>ReferenceRows</name>
    <message>
        <source>   across it</source>
        <translation>   quer</translation>
    </message>
    <message>
        <source>   along it</source>
        <translation>   längs</translation>
    </message>
    <message>
        <source>   held</source>
        <translation>   gehalten</translation>
    </message>
    <message>
        <source>   radius</source>
        <translation>   Radius</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Einen Punkt einfügen</translation>
    </message>
    <message>
        <source>Add a point after %1</source>
        <translation>Einen Punkt nach %1 einfügen</translation>
    </message>
    <message>
        <source>At a point, or wound round the body, as seen from the first end to the last.</source>
        <translation>An einem Punkt oder um den Körper gewickelt, vom ersten zum letzten Ende gesehen.</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Punkt %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>a given temperature</source>
        <translation>vorgegebene Temperatur</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>gegen die Uhr</translation>
    </message>
    <message>
        <source>at a place on it</source>
        <translation>an einer Stelle</translation>
    </message>
    <message>
        <source>at its centre</source>
        <translation>in der Mitte</translation>
    </message>
    <message>
        <source>at its tip</source>
        <translation>an der Spitze</translation>
    </message>
    <message>
        <source>choose…</source>
        <translation>wählen…</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>the ground</source>
        <translation>Boden</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Damping ratio</source>
        <translation>Dämpfungsgrad</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>Equations: %1</source>
        <translation>Gleichungen: %1</translation>
    </message>
    <message>
        <source>For small motion about the equilibrium, with the inputs held at their values at the start: %1</source>
        <translation>Für kleine Bewegungen um die Ruhelage, mit den Eingängen auf ihren Anfangswerten: %1</translation>
    </message>
    <message>
        <source>Frequency (Hz)</source>
        <translation>Frequenz (Hz)</translation>
    </message>
    <message>
        <source>In this step, in SI units:</source>
        <translation>In diesem Schritt, in SI-Einheiten:</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Natural frequencies</source>
        <translation>Eigenfrequenzen</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Parameters and inputs</source>
        <translation>Parameter und Eingänge</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Pole (1/s)</source>
        <translation>Pol (1/s)</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>Pole</translation>
    </message>
    <message>
        <source>Response of %1 to %2</source>
        <translation>Antwort von %1 auf %2</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Eigenform</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>The model has no lesson with answers.</source>
        <translation>Das Modell hat keine Lektion mit Antworten.</translation>
    </message>
    <message>
        <source>The model has no lesson.</source>
        <translation>Das Modell hat keine Lektion.</translation>
    </message>
    <message>
        <source>The run from %1 s to %2 s, in which bodies were pulled or values changed.</source>
        <translation>Der Lauf von %1 s bis %2 s, in dem an Körpern gezogen oder Werte geändert wurden.</translation>
    </message>
    <message>
        <source>The run from %1 s to %2 s.</source>
        <translation>Der Lauf von %1 s bis %2 s.</translation>
    </message>
    <message>
        <source>The slowest of %1:</source>
        <translation>Die langsamsten von %1:</translation>
    </message>
    <message>
        <source>Thermal modes</source>
        <translation>Thermische Eigenformen</translation>
    </message>
    <message>
        <source>This is left out: %1</source>
        <translation>Dies entfällt: %1</translation>
    </message>
    <message>
        <source>Time constant (s)</source>
        <translation>Zeitkonstante (s)</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>unstable</source>
        <translation>instabil</translation>
    </message>
</context>
<context>
    <name>ResponsePage</name>
    <message>
        <source>Output</source>
        <translation>Ausgang</translation>
    </message>
</context>
<context>
    <name>RootLocusPage</name>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Click a branch to choose k.</source>
        <translation>Klicken Sie auf einen Ast, um k zu wählen.</translation>
    </message>
    <message>
        <source>Pole s</source>
        <translation>Pol s</translation>
    </message>
    <message>
        <source>Put the controller into the model with this factor on its gains</source>
        <translation>Den Regler mit diesem Faktor auf seinen Verstärkungen ins Modell übernehmen</translation>
    </message>
    <message>
        <source>Root locus</source>
        <translation>Wurzelort</translation>
    </message>
    <message>
        <source>Scale the controller's gains</source>
        <translation>Verstärkungen des Reglers skalieren</translation>
    </message>
    <message>
        <source>The factor on all the controller's gains</source>
        <translation>Der Faktor auf allen Verstärkungen des Reglers</translation>
    </message>
    <message>
        <source>The poles at this factor</source>
        <translation>Die Pole bei diesem Faktor</translation>
    </message>
</context>
<context>
    <name>RunCharts</name>
    <message>
        <source>no result</source>
        <translation>kein Ergebnis</translation>
    </message>
</context>
<context>
    <name>SpectrumPage</name>
    <message>
        <source>Amplitudes in a run from the start values, without the mean. Peaks %1 Hz apart are told apart.</source>
        <translation>Amplituden eines Laufs ab den Anfangswerten, ohne Mittelwert. Auflösung: %1 Hz.</translation>
    </message>
    <message>
        <source>Leave out the start of the run, up to this time</source>
        <translation>Den Anfang des Laufs bis zu dieser Zeit auslassen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>after</source>
        <translation>ab</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linear</translation>
    </message>
    <message>
        <source>logarithmic</source>
        <translation>logarithmisch</translation>
    </message>
</context>
<context>
    <name>StepPage</name>
    <message>
        <source>Impulse response</source>
        <translation>Impulsantwort</translation>
    </message>
    <message>
        <source>Of the linear model, from the equilibrium.</source>
        <translation>Für das lineare Modell, aus der Ruhelage.</translation>
    </message>
    <message>
        <source>Step response</source>
        <translation>Sprungantwort</translation>
    </message>
    <message>
        <source>The impulse also passes straight to the output, %1 times as large.</source>
        <translation>Der Impuls greift außerdem mit dem Faktor %1 direkt auf den Ausgang durch.</translation>
    </message>
</context>
<context>
    <name>SweepPage</name>
    <message>
        <source>%1 of %2 runs leave a gap. At %3 = %4: %5</source>
        <translation>%1 von %2 Läufen lassen eine Lücke. Bei %3 = %4: %5</translation>
    </message>
    <message>
        <source>%1 runs. Click the measure to take its values.</source>
        <translation>%1 Läufe. Ein Klick auf den Kennwert übernimmt die zugehörigen Werte.</translation>
    </message>
    <message>
        <source>Equal ratios</source>
        <translation>Gleiche Verhältnisse</translation>
    </message>
    <message>
        <source>Equal ratios in place of equal steps</source>
        <translation>Gleiche Verhältnisse statt gleicher Schritte</translation>
    </message>
    <message>
        <source>Take values from the sweep</source>
        <translation>Werte aus der Parametervariation übernehmen</translation>
    </message>
    <message>
        <source>The first value, in SI units</source>
        <translation>Erster Wert, in SI-Einheiten</translation>
    </message>
    <message>
        <source>The last value, in SI units</source>
        <translation>Letzter Wert, in SI-Einheiten</translation>
    </message>
    <message>
        <source>The measure</source>
        <translation>Kennwert</translation>
    </message>
    <message>
        <source>The measure against the parameter</source>
        <translation>Kennwert über dem Parameter</translation>
    </message>
    <message>
        <source>The number of values</source>
        <translation>Anzahl der Werte</translation>
    </message>
    <message>
        <source>The parameter to vary</source>
        <translation>Zu variierender Parameter</translation>
    </message>
    <message>
        <source>The poles' paths</source>
        <translation>Wurzelortskurven</translation>
    </message>
    <message>
        <source>The signal in several runs</source>
        <translation>Das Signal in mehreren Läufen</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>log</source>
        <translation>log</translation>
    </message>
    <message>
        <source>of</source>
        <translation>von</translation>
    </message>
</context>
<context>
    <name>SystemMatrix</name>
    <message>
        <source>%1 per %2</source>
        <translation>%1 je %2</translation>
    </message>
    <message>
        <source>at rest</source>
        <translation>in Ruhe</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>How the file was read</source>
        <translation>Wie die Datei gelesen wurde</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messdaten</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Plot of %1 over %2</source>
        <translation>Diagramm von %1 über %2</translation>
    </message>
    <message>
        <source>The equations are left out: %1</source>
        <translation>Die Gleichungen entfallen: %1</translation>
    </message>
    <message>
        <source>The model in motion</source>
        <translation>Das Modell in Bewegung</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>de</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>%1 %, about %2 s left</source>
        <translation>%1 %, noch etwa %2 s</translation>
    </message>
    <message>
        <source>%1 (%2 × %3)</source>
        <translation>%1 (%2 × %3)</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (ausgeblendet)</translation>
    </message>
    <message>
        <source>%1 (may be far off)</source>
        <translation>%1 (kann stark abweichen)</translation>
    </message>
    <message>
        <source>%1 A contact or slack rope counts only if it is closed or taut at the start.</source>
        <translation>%1 Ein Kontakt oder ein Seil, das schlaff werden kann, zählt nur, wenn es am Anfang geschlossen oder straff ist.</translation>
    </message>
    <message>
        <source>%1 Friction in a track or hinge does not count.</source>
        <translation>%1 Reibung in einer Führung oder einem Gelenk zählt nicht.</translation>
    </message>
    <message>
        <source>%1 Of this large model's poles, only %2 are given.</source>
        <translation>%1 Von den Polen dieses großen Modells werden nur %2 angegeben.</translation>
    </message>
    <message>
        <source>%1 The model is large, and the poles that grow are not among those given.</source>
        <translation>%1 Das Modell ist groß, und die anwachsenden Pole sind nicht unter den angegebenen.</translation>
    </message>
    <message>
        <source>%1 The poles lie too close together to be found.</source>
        <translation>%1 Die Pole liegen zu dicht beieinander, um gefunden zu werden.</translation>
    </message>
    <message>
        <source>%1 and %2 collide.</source>
        <translation>%1 und %2 stoßen aneinander.</translation>
    </message>
    <message>
        <source>%1 and %2 have a contact already.</source>
        <translation>%1 und %2 haben schon einen Kontakt.</translation>
    </message>
    <message>
        <source>%1 answers at once to the velocity or acceleration of %2, which no state-space model can give. Choose a displacement as the output.</source>
        <translation>%1 reagiert unmittelbar auf die Geschwindigkeit oder Beschleunigung von %2, was kein Zustandsraummodell abbilden kann. Wählen Sie eine Auslenkung als Ausgang.</translation>
    </message>
    <message>
        <source>%1 becomes a rack on %2.</source>
        <translation>%1 wird zur Zahnstange an %2.</translation>
    </message>
    <message>
        <source>%1 bodies meet it.</source>
        <translation>%1 Körper stoßen daran.</translation>
    </message>
    <message>
        <source>%1 changes so fast that the run would take more than %2 steps of %3 s. Add damping, soften the model or shorten the run.</source>
        <translation>%1 ändert sich so schnell, dass der Lauf mehr als %2 Schritte von %3 s bräuchte. Fügen Sie Dämpfung hinzu, machen Sie das Modell weicher oder kürzen Sie den Lauf.</translation>
    </message>
    <message>
        <source>%1 changes with time. Ask for one number, such as rest(%1), max(%1) or final(%1).</source>
        <translation>%1 ändert sich mit der Zeit. Fragen Sie nach einer einzelnen Zahl, etwa rest(%1), max(%1) oder final(%1).</translation>
    </message>
    <message>
        <source>%1 checks fail.</source>
        <translation>%1 Prüfungen sind nicht bestanden.</translation>
    </message>
    <message>
        <source>%1 contacts or ropes, such as '%2', are just at their limits but carry no load. They are left out, so the linear model holds only for motion away from these limits.</source>
        <translation>%1 Kontakte oder Seile, etwa „%2“, sind gerade an ihrer Grenze, tragen aber keine Last. Sie werden weggelassen; das lineare Modell gilt daher nur für Bewegungen von diesen Grenzen weg.</translation>
    </message>
    <message>
        <source>%1 contacts, such as '%2', are open, and are taken never to close.</source>
        <translation>%1 Kontakte, etwa „%2“, sind offen; es wird angenommen, dass sie sich nie schließen.</translation>
    </message>
    <message>
        <source>%1 contacts, such as '%2', are taken to stay closed and not to slip. The linear model holds while they push and their friction stays within the static limit.</source>
        <translation>Für %1 Kontakte, etwa „%2“, wird angenommen, dass sie geschlossen bleiben und haften. Das lineare Modell gilt, solange sie drücken und ihre Reibung unter der Haftgrenze bleibt.</translation>
    </message>
    <message>
        <source>%1 contacts, such as '%2', are taken to stay closed. The linear model holds while they push.</source>
        <translation>Für %1 Kontakte, etwa „%2“, wird angenommen, dass sie geschlossen bleiben. Das lineare Modell gilt, solange sie drücken.</translation>
    </message>
    <message>
        <source>%1 does not settle within the run.</source>
        <translation>%1 schwingt während des Laufs nicht ein.</translation>
    </message>
    <message>
        <source>%1 entries are not 0. The other formats list them.</source>
        <translation>%1 Einträge sind nicht 0. Die anderen Formate führen sie auf.</translation>
    </message>
    <message>
        <source>%1 excludes %2</source>
        <translation>%1 schließt %2 aus</translation>
    </message>
    <message>
        <source>%1 has ended on its bound, %2. The data would take it further.</source>
        <translation>%1 liegt am Ende auf seiner Grenze %2. Die Daten würden den Wert darüber hinaus führen.</translation>
    </message>
    <message>
        <source>%1 has more than %2 rows or columns, which is too many for LaTeX.</source>
        <translation>%1 hat mehr als %2 Zeilen oder Spalten; das ist zu viel für LaTeX.</translation>
    </message>
    <message>
        <source>%1 has no finite value or slope at the equilibrium, so there is no linear model of it.</source>
        <translation>%1 hat in der Ruhelage keinen endlichen Wert oder keine endliche Steigung und lässt sich daher nicht linearisieren.</translation>
    </message>
    <message>
        <source>%1 has no finite value.</source>
        <translation>%1 hat keinen endlichen Wert.</translation>
    </message>
    <message>
        <source>%1 has no room between its min and its max.</source>
        <translation>%1 hat zwischen min und max keinen Spielraum.</translation>
    </message>
    <message>
        <source>%1 in column '%2' was read as minutes and seconds. If it is hours and minutes, convert the column from min.</source>
        <translation>%1 in Spalte „%2“ wurde als Minuten und Sekunden gelesen. Sind es Stunden und Minuten, rechnen Sie die Spalte aus min um.</translation>
    </message>
    <message>
        <source>%1 is a count of masses or cells, which cannot be fitted.</source>
        <translation>%1 ist eine Anzahl von Massen oder Zellen und lässt sich nicht anpassen.</translation>
    </message>
    <message>
        <source>%1 is a parameter. A column can be a signal or an input.</source>
        <translation>%1 ist ein Parameter. Eine Spalte kann ein Signal oder ein Eingang sein.</translation>
    </message>
    <message>
        <source>%1 is given by the formula %2. Fit the parameters in it, or give %1 a number.</source>
        <translation>%1 ist durch die Formel %2 gegeben. Passen Sie die Parameter darin an oder geben Sie %1 einen Zahlenwert.</translation>
    </message>
    <message>
        <source>%1 is mapped to more than one column.</source>
        <translation>%1 ist mehr als einer Spalte zugeordnet.</translation>
    </message>
    <message>
        <source>%1 is mapped to no column, so it has no unit or offset to set.</source>
        <translation>%1 ist keiner Spalte zugeordnet, daher lassen sich weder Einheit noch Offset setzen.</translation>
    </message>
    <message>
        <source>%1 is measured, and samples give a motion no acceleration. Drive a force with it.</source>
        <translation>%1 ist gemessen, und Abtastwerte geben einer Bewegung keine Beschleunigung. Steuern Sie damit eine Kraft.</translation>
    </message>
    <message>
        <source>%1 is measured, so it cannot be fitted.</source>
        <translation>%1 ist gemessen und lässt sich daher nicht anpassen.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON. Names and formulas stand in quotes, and decimals are written with a point: 0.5.</source>
        <translation>%1 ist kein gültiges JSON. Namen und Formeln stehen in Anführungszeichen, Dezimalzahlen haben einen Punkt: 0.5.</translation>
    </message>
    <message>
        <source>%1 is on a slope already. Select it to change the angle.</source>
        <translation>%1 liegt schon auf einer schiefen Ebene. Wählen Sie das Bauteil aus, um den Winkel zu ändern.</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>%1 muss angegeben werden</translation>
    </message>
    <message>
        <source>%1 is taken from a run, so give its duration in seconds.</source>
        <translation>%1 stammt aus einem Lauf. Geben Sie dessen Dauer in Sekunden an.</translation>
    </message>
    <message>
        <source>%1 leaves out the impulses of impacts, which take no time.</source>
        <translation>%1 lässt die Kraftstöße aus, denn ein Stoß dauert keine Zeit.</translation>
    </message>
    <message>
        <source>%1 meets it.</source>
        <translation>%1 stößt daran.</translation>
    </message>
    <message>
        <source>%1 meshes with %2.</source>
        <translation>%1 kämmt mit %2.</translation>
    </message>
    <message>
        <source>%1 moves already. Select it to change its motion.</source>
        <translation>%1 bewegt sich bereits. Wählen Sie das Bauteil aus, um die Bewegung zu ändern.</translation>
    </message>
    <message>
        <source>%1 never rises through %2 in this run. Choose another signal or level.</source>
        <translation>%1 steigt in diesem Lauf nie über %2. Wählen Sie ein anderes Signal oder eine andere Schwelle.</translation>
    </message>
    <message>
        <source>%1 of %2 runs</source>
        <translation>%1 von %2 Läufen</translation>
    </message>
    <message>
        <source>%1 of %2 runs leave a gap.</source>
        <translation>%1 von %2 Läufen lassen eine Lücke.</translation>
    </message>
    <message>
        <source>%1 requires %2</source>
        <translation>%1 setzt %2 voraus</translation>
    </message>
    <message>
        <source>%1 rolls in a round bowl.</source>
        <translation>%1 rollt in einer runden Mulde.</translation>
    </message>
    <message>
        <source>%1 ropes, such as '%2', are slack, and are taken never to become taut.</source>
        <translation>%1 Seile, etwa „%2“, sind schlaff; es wird angenommen, dass sie nie straff werden.</translation>
    </message>
    <message>
        <source>%1 ropes, such as '%2', are taken to stay taut. The linear model holds while they pull.</source>
        <translation>Für %1 Seile, etwa „%2“, wird angenommen, dass sie straff bleiben. Das lineare Modell gilt, solange sie ziehen.</translation>
    </message>
    <message>
        <source>%1 solids in %2 frames are too many. Choose a shorter time or a lower frame rate.</source>
        <translation>%1 Körper in %2 Bildern sind zu viel. Wählen Sie eine kürzere Zeit oder eine niedrigere Bildrate.</translation>
    </message>
    <message>
        <source>%1 starts spinning, and %2 heats %3.</source>
        <translation>%1 dreht sich zu Beginn, und %2 erwärmt %3.</translation>
    </message>
    <message>
        <source>%1 state weights are given, but the model has %2 states, from %3 to %4.</source>
        <translation>Angegeben sind %1 Zustandsgewichte, das Modell hat aber %2 Zustände, von %3 bis %4.</translation>
    </message>
    <message>
        <source>%1 takes one argument. Write decimals with a point: 1.5.</source>
        <translation>%1 hat genau ein Argument. Schreiben Sie Dezimalzahlen mit Punkt: 1.5.</translation>
    </message>
    <message>
        <source>%1 takes the number of a mode, counted from 1, as in %1(1).</source>
        <translation>%1 braucht die Nummer einer Eigenform, von 1 an gezählt, wie in %1(1).</translation>
    </message>
    <message>
        <source>%1 takes two arguments.</source>
        <translation>%1 hat genau zwei Argumente.</translation>
    </message>
    <message>
        <source>%1 varies but is hidden. Check that the students can work it out from what is given.</source>
        <translation>%1 variiert, ist aber verborgen. Prüfen Sie, ob die Studierenden den Wert aus dem Gegebenen bestimmen können.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 not in %3</source>
        <translation>%1: %2 ist nicht in %3</translation>
    </message>
    <message>
        <source>%1: %2 required %3 missing</source>
        <translation>%1: Es fehlt ein Wert (%2 × %3)</translation>
    </message>
    <message>
        <source>%1: At Most %2 required but received %3</source>
        <translation>%1: Höchstens %2 erlaubt, aber %3 angegeben</translation>
    </message>
    <message>
        <source>%1: Value %2 not in range %3 to %4</source>
        <translation>%1: Der Wert %2 liegt nicht zwischen %3 und %4</translation>
    </message>
    <message>
        <source>'%1' can be read in two ways. Type %2 or %3.</source>
        <translation>„%1“ lässt sich auf zwei Arten lesen. Geben Sie den Dezimalbruch mit Punkt ein (%2) oder die ganze Zahl ohne Trennzeichen (%3).</translation>
    </message>
    <message>
        <source>'%1' can be two columns, or one number with a decimal comma. Choose the separator or the decimal mark.</source>
        <translation>„%1“ kann für zwei Spalten oder für eine Zahl mit Dezimalkomma stehen. Wählen Sie das Trennzeichen oder das Dezimalzeichen.</translation>
    </message>
    <message>
        <source>'%1' cannot be read from '%2' on.</source>
        <translation>„%1“ lässt sich ab „%2“ nicht lesen.</translation>
    </message>
    <message>
        <source>'%1' cannot be used here. Only %2 and parameters can.</source>
        <translation>„%1“ kann hier nicht verwendet werden, nur %2 und Parameter.</translation>
    </message>
    <message>
        <source>'%1' cannot be used here. Only parameters can.</source>
        <translation>„%1“ ist hier nicht erlaubt, sondern nur Parameter.</translation>
    </message>
    <message>
        <source>'%1' cannot be used here. Only t and parameters can.</source>
        <translation>„%1“ ist hier nicht erlaubt, sondern nur t und Parameter.</translation>
    </message>
    <message>
        <source>'%1' cannot be used here. Only t, inputs and parameters can.</source>
        <translation>„%1“ ist hier nicht erlaubt, sondern nur t, Eingänge und Parameter.</translation>
    </message>
    <message>
        <source>'%1' cannot be used here. Only t, inputs, parameters and states can.</source>
        <translation>„%1“ kann hier nicht verwendet werden. Erlaubt sind nur t, Eingänge, Parameter und Zustände.</translation>
    </message>
    <message>
        <source>'%1' cannot turn. Name a link, a wheel, a body, or a mass on one of these.</source>
        <translation>„%1“ kann sich nicht drehen. Nennen Sie einen Stab, ein Rad, einen freien Körper oder eine Masse auf einem davon.</translation>
    </message>
    <message>
        <source>'%1' creeps, so it cannot keep a preload. Leave out its rest length.</source>
        <translation>„%1“ kriecht und kann daher keine Vorspannung halten. Lassen Sie die Ruhelänge weg.</translation>
    </message>
    <message>
        <source>'%1' does not have exactly one coordinate. Name a sliding mass, a wheel or a link.</source>
        <translation>„%1“ hat nicht genau eine Koordinate. Nennen Sie eine geführte Masse, ein Rad oder einen Stab.</translation>
    </message>
    <message>
        <source>'%1' does not have its length where all coordinates are 0, so that is no pose of the model.</source>
        <translation>„%1“ hat nicht seine Länge, wenn alle Koordinaten 0 sind. Das ist also keine Lage des Modells.</translation>
    </message>
    <message>
        <source>'%1' ends too early: a value or a closing bracket is missing.</source>
        <translation>„%1“ endet zu früh: Es fehlt ein Wert oder eine schließende Klammer.</translation>
    </message>
    <message>
        <source>'%1' goes before a single letter.</source>
        <translation>„%1“ steht vor einem einzelnen Buchstaben.</translation>
    </message>
    <message>
        <source>'%1' has a comma. Write decimals with a point: 1.5.</source>
        <translation>„%1“ enthält ein Komma. Schreiben Sie Dezimalzahlen in Formeln mit Punkt: 1.5.</translation>
    </message>
    <message>
        <source>'%1' has a drive already. A body can follow only one.</source>
        <translation>„%1“ hat schon einen Antrieb. Ein Körper kann nur einem folgen.</translation>
    </message>
    <message>
        <source>'%1' has many temperatures. Name a place, as in {"part": "%1", "at": 0}.</source>
        <translation>„%1“ hat viele Temperaturen. Nennen Sie eine Stelle, etwa {"part": "%1", "at": 0}.</translation>
    </message>
    <message>
        <source>'%1' has one temperature, so it takes no place. Give its id alone.</source>
        <translation>„%1“ hat nur eine Temperatur und braucht daher keine Stelle. Geben Sie nur die Kennung an.</translation>
    </message>
    <message>
        <source>'%1' has the type %2, but this needs one of: %3.</source>
        <translation>„%1“ hat den Typ %2, nötig ist hier aber einer von diesen: %3.</translation>
    </message>
    <message>
        <source>'%1' in column '%2' can mean %3 or %4, and no other number in the file tells which. Choose the decimal mark.</source>
        <translation>„%1“ in Spalte „%2“ kann %3 oder %4 bedeuten, und keine andere Zahl der Datei entscheidet das. Wählen Sie das Dezimalzeichen.</translation>
    </message>
    <message>
        <source>'%1' is a fixed mass itself. Name the body that carries it.</source>
        <translation>„%1“ ist selbst eine befestigte Masse. Nennen Sie den Körper, der sie trägt.</translation>
    </message>
    <message>
        <source>'%1' is carried by this part, and so cannot carry it.</source>
        <translation>„%1“ wird von diesem Bauteil getragen und kann es daher nicht tragen.</translation>
    </message>
    <message>
        <source>'%1' is fixed, so it has no track for this to act in.</source>
        <translation>„%1“ ist befestigt und hat daher keine Führung, in der dies wirken könnte.</translation>
    </message>
    <message>
        <source>'%1' is free, so it has no track for this to act in. Give it one.</source>
        <translation>„%1“ ist frei beweglich und hat keine Führung, in der dies wirken könnte. Geben Sie der Masse eine.</translation>
    </message>
    <message>
        <source>'%1' is given twice.</source>
        <translation>„%1“ ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>'%1' is in the list of students more than once, and gets other numbers each time.</source>
        <translation>„%1“ steht mehrfach in der Liste der Studierenden und erhält jedes Mal andere Zahlen.</translation>
    </message>
    <message>
        <source>'%1' is just at its limit but carries no load. It is left out, so the linear model holds only for motion away from that limit.</source>
        <translation>„%1“ ist gerade an seiner Grenze, trägt aber keine Last. Das Bauteil wird weggelassen; das lineare Modell gilt daher nur für Bewegungen von dieser Grenze weg.</translation>
    </message>
    <message>
        <source>'%1' is measured, so its acceleration is not known. Give it a formula instead.</source>
        <translation>„%1“ ist gemessen, daher ist die Beschleunigung unbekannt. Geben Sie stattdessen eine Formel an.</translation>
    </message>
    <message>
        <source>'%1' is named twice. A gear joins different bodies.</source>
        <translation>„%1“ ist zweimal genannt. Ein Getriebe verbindet verschiedene Körper.</translation>
    </message>
    <message>
        <source>'%1' is neither a subcommand nor a file. Did you mean '%2'?</source>
        <translation>„%1“ ist weder ein Unterbefehl noch eine Datei. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>'%1' is neither a subcommand nor a file. See oscilla --help.</source>
        <translation>„%1“ ist weder ein Unterbefehl noch eine Datei. Siehe oscilla --help.</translation>
    </message>
    <message>
        <source>'%1' is no beam, chain or rod.</source>
        <translation>„%1“ ist weder Balken noch Kette noch Wärmestab.</translation>
    </message>
    <message>
        <source>'%1' is no measure. Write one of %2 around a signal, as in max(q).</source>
        <translation>„%1“ ist kein Kennwert. Wenden Sie einen von %2 auf ein Signal an, wie in max(q).</translation>
    </message>
    <message>
        <source>'%1' is no name. A name is a letter followed by letters, digits and _.</source>
        <translation>„%1“ ist kein Name. Ein Name ist ein Buchstabe, gefolgt von Buchstaben, Ziffern und _.</translation>
    </message>
    <message>
        <source>'%1' is no number or formula of parameters.</source>
        <translation>„%1“ ist weder eine Zahl noch eine Formel aus Parametern.</translation>
    </message>
    <message>
        <source>'%1' is no number. Use one decimal point or comma, and no separator for thousands.</source>
        <translation>„%1“ ist keine Zahl. Verwenden Sie einen einzigen Dezimalpunkt oder ein Komma und keine Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>'%1' is no parameter or input, so it cannot have a slider.</source>
        <translation>„%1“ ist weder ein Parameter noch ein Eingang und kann daher keinen Schieber haben.</translation>
    </message>
    <message>
        <source>'%1' is no pole. Write poles like -2±3i, -5.</source>
        <translation>„%1“ ist kein Pol. Schreiben Sie Pole so: -2±3i, -5.</translation>
    </message>
    <message>
        <source>'%1' is no unit for a value in %2. For a product, write %3*%1.</source>
        <translation>„%1“ ist keine Einheit für einen Wert in %2. Für ein Produkt schreiben Sie %3*%1.</translation>
    </message>
    <message>
        <source>'%1' is no unit of %2. Give one that is, or the factor to SI.</source>
        <translation>„%1“ ist keine Einheit von %2. Geben Sie eine passende an oder den Faktor zur SI-Einheit.</translation>
    </message>
    <message>
        <source>'%1' is no weight. Give a number from 0 up for each state, with commas between them.</source>
        <translation>„%1“ ist kein Gewicht. Geben Sie für jeden Zustand eine Zahl ab 0 an, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>'%1' is not a number from %2 to %3</source>
        <translation>„%1“ ist keine Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>'%1' is not a number that can be used.</source>
        <translation>„%1“ ist keine verwendbare Zahl.</translation>
    </message>
    <message>
        <source>'%1' is not a number. Write decimals with a point: 0.5</source>
        <translation>„%1“ ist keine Zahl. Schreiben Sie Dezimalzahlen mit Punkt: 0.5</translation>
    </message>
    <message>
        <source>'%1' is not known in formulas.</source>
        <translation>„%1“ ist in Formeln nicht bekannt.</translation>
    </message>
    <message>
        <source>'%1' is not of the form %2</source>
        <translation>„%1“ hat nicht die Form %2</translation>
    </message>
    <message>
        <source>'%1' is not of the form NAME=FROM:TO:COUNT, as in c=10:50:9.</source>
        <translation>„%1“ hat nicht die Form NAME=VON:BIS:ANZAHL wie in c=10:50:9.</translation>
    </message>
    <message>
        <source>'%1' is reserved. Choose another name.</source>
        <translation>„%1“ ist reserviert. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>'%1' is taken to act all the time. Its sampling delays it by about %2 s, so the real loop is less damped, and may be unstable.</source>
        <translation>„%1“ wird als ständig wirkend angenommen. Die Abtastung verzögert um etwa %2 s, daher ist der wirkliche Regelkreis schwächer gedämpft und kann instabil sein.</translation>
    </message>
    <message>
        <source>'%1' is varied twice. Choose two different parameters.</source>
        <translation>„%1“ wird zweimal variiert. Wählen Sie zwei verschiedene Parameter.</translation>
    </message>
    <message>
        <source>'%1' starts behind this wall. Turn the normal toward it, or move it to the other side.</source>
        <translation>„%1“ beginnt hinter dieser Wand. Drehen Sie die Normale zum Körper, oder verschieben Sie ihn auf die andere Seite.</translation>
    </message>
    <message>
        <source>--input: the model has no input '%1'.</source>
        <translation>--input: Das Modell hat keinen Eingang „%1“.</translation>
    </message>
    <message>
        <source>--measure or --poles</source>
        <translation>--measure oder --poles</translation>
    </message>
    <message>
        <source>--near: '%1' is no coordinate, temperature or other state.</source>
        <translation>--near: „%1“ ist keine Koordinate, keine Temperatur und kein anderer Zustand.</translation>
    </message>
    <message>
        <source>--near: '%1' is no number or formula of parameters.</source>
        <translation>--near: „%1“ ist weder eine Zahl noch eine Formel aus Parametern.</translation>
    </message>
    <message>
        <source>--strobe and --free-body need .png, .svg or .pdf</source>
        <translation>--strobe und --free-body brauchen .png, .svg oder .pdf</translation>
    </message>
    <message>
        <source>.mp4 .webm .gif, .png .svg .pdf, .wrl .glb, .html; a .png with --duration gives numbered frames</source>
        <translation>.mp4 .webm .gif, .png .svg .pdf, .wrl .glb, .html; .png mit --duration ergibt nummerierte Einzelbilder</translation>
    </message>
    <message>
        <source>0 for success, 1 for bad input or a failed run, 2 for a wrong call.</source>
        <translation>0 bei Erfolg, 1 bei fehlerhafter Eingabe oder einem gescheiterten Lauf, 2 bei falschem Aufruf.</translation>
    </message>
    <message>
        <source>A .pdf, or with --pack a folder</source>
        <translation>Eine .pdf-Datei, mit --pack ein Ordner</translation>
    </message>
    <message>
        <source>A DC motor in a link's hinge, with its circuit.</source>
        <translation>Ein Gleichstrommotor im Gelenk eines Stabs, mit seinem Stromkreis.</translation>
    </message>
    <message>
        <source>A bead slides on it.</source>
        <translation>Eine Perle gleitet darauf.</translation>
    </message>
    <message>
        <source>A beam can carry at most %1 masses.</source>
        <translation>Ein Balken kann höchstens %1 Massen tragen.</translation>
    </message>
    <message>
        <source>A belt joins %1 and %2.</source>
        <translation>Ein Riemen verbindet %1 und %2.</translation>
    </message>
    <message>
        <source>A bob has no inertia to divide by. Its angular acceleration stays an unknown, and its moment equation a row of the system.</source>
        <translation>Eine Punktmasse hat kein Trägheitsmoment, durch das man teilen könnte. Ihre Winkelbeschleunigung bleibt eine Unbekannte und ihr Drallsatz eine Zeile des Gleichungssystems.</translation>
    </message>
    <message>
        <source>A bob on a rod that has no mass.</source>
        <translation>Eine Punktmasse an einer masselosen Stange.</translation>
    </message>
    <message>
        <source>A body and the masses that are fixed to it count as one. This is the place of their common centre S on the body, and their inertia about S:</source>
        <translation>Ein Körper und die an ihm befestigten Massen zählen als einer. Dies sind der Ort ihres gemeinsamen Schwerpunkts S auf dem Körper und ihr Trägheitsmoment um S:</translation>
    </message>
    <message>
        <source>A body with one temperature. Conductors join it to others.</source>
        <translation>Ein Körper mit einer einzigen Temperatur. Wärmeleiter verbinden ihn mit anderen.</translation>
    </message>
    <message>
        <source>A body with one temperature. Drop a conductor beside it.</source>
        <translation>Ein Körper mit einer Temperatur. Legen Sie einen Wärmeleiter daneben ab.</translation>
    </message>
    <message>
        <source>A cantilever. Its handles change the supports.</source>
        <translation>Ein Kragbalken. Seine Griffe ändern die Lagerung.</translation>
    </message>
    <message>
        <source>A conductance is taken at the face to the right of its cell, half a width further on.</source>
        <translation>Ein Leitwert gilt an der rechten Grenzfläche seiner Zelle, also eine halbe Zellbreite weiter.</translation>
    </message>
    <message>
        <source>A contact exerts its normal force %1 where the surfaces touch, and its friction %2 if it has any.</source>
        <translation>Ein Kontakt übt im Berührpunkt seine Normalkraft %1 aus und, wenn er rau ist, seine Reibkraft %2.</translation>
    </message>
    <message>
        <source>A controller needs an input to drive. Add a force, a torque or a rod first.</source>
        <translation>Ein Regler braucht einen Eingang, auf den er wirkt. Fügen Sie zuerst eine Kraft, ein Moment oder einen Wärmestab hinzu.</translation>
    </message>
    <message>
        <source>A curved track for a mass, or a bowl for a wheel.</source>
        <translation>Eine gekrümmte Führung für eine Masse oder eine Mulde für ein Rad.</translation>
    </message>
    <message>
        <source>A curved track for a mass. Any other path can be typed in its place.</source>
        <translation>Eine gekrümmte Führung für eine Masse. An ihrer Stelle lässt sich jede andere Bahn eingeben.</translation>
    </message>
    <message>
        <source>A curved track: x and y from its place, as formulas of its coordinate.</source>
        <translation>Eine gekrümmte Führung: x und y ab ihrem Ort, als Formeln ihrer Koordinate.</translation>
    </message>
    <message>
        <source>A damper between two points. It is viscous, or follows a law that you type.</source>
        <translation>Ein Dämpfer zwischen zwei Punkten. Er ist viskos oder folgt einer Kennlinie, die Sie eingeben.</translation>
    </message>
    <message>
        <source>A direction on the first body. That end is then a straight wall that faces this way.</source>
        <translation>Eine Richtung auf dem ersten Körper. Dieses Ende ist dann eine gerade Wand, die dorthin weist.</translation>
    </message>
    <message>
        <source>A disc that turns about its centre. A torsion spring between two is a shaft.</source>
        <translation>Eine Scheibe, die sich um ihre Mitte dreht. Eine Drehfeder zwischen zwei Scheiben ist eine Welle.</translation>
    </message>
    <message>
        <source>A disc, hoop or sphere that rolls without slipping. Its coordinate is the way that its centre has gone.</source>
        <translation>Eine Scheibe, ein Ring oder eine Kugel, die ohne Schlupf rollt. Die Koordinate ist der Weg des Mittelpunkts.</translation>
    </message>
    <message>
        <source>A drive exerts whatever moment %1 or force %2 its motion takes.</source>
        <translation>Ein Antrieb bringt das Moment %1 oder die Kraft %2 auf, die seine Bewegung erfordert.</translation>
    </message>
    <message>
        <source>A fixed end adds one more spring and damper.</source>
        <translation>Ein festes Ende fügt eine weitere Feder und einen weiteren Dämpfer hinzu.</translation>
    </message>
    <message>
        <source>A fixed point to attach things to.</source>
        <translation>Ein fester Punkt, an dem sich Bauteile befestigen lassen.</translation>
    </message>
    <message>
        <source>A force on a mass or a link. Its direction is fixed, or turns with the link.</source>
        <translation>Eine Kraft auf eine Masse oder einen Stab. Ihre Richtung ist fest oder dreht sich mit dem Stab.</translation>
    </message>
    <message>
        <source>A force or a mass at an end counts as lying just inside it.</source>
        <translation>Eine Kraft oder Masse an einem Ende gilt als knapp innerhalb des Balkens.</translation>
    </message>
    <message>
        <source>A free body that is round, such as a yo-yo, a spool or a hanging pulley.</source>
        <translation>Ein runder freier Körper, etwa ein Jo-Jo, eine Spule oder eine lose Rolle.</translation>
    </message>
    <message>
        <source>A gear exerts the moment %1 or the force %2 on its second body, and on the first as much as its ratio gives.</source>
        <translation>Ein Getriebe übt das Moment %1 oder die Kraft %2 auf seinen zweiten Körper aus und auf den ersten so viel, wie die Übersetzung ergibt.</translation>
    </message>
    <message>
        <source>A harmonic load of the amplitude %1 and the angular frequency %2 drives a steady swing of the amplitude %3. The magnification %4 compares it with the static deflection.</source>
        <translation>Eine harmonische Last mit der Amplitude %1 und der Kreisfrequenz %2 erzwingt eine stationäre Schwingung mit der Amplitude %3. Die Vergrößerungsfunktion %4 bezieht sie auf die statische Auslenkung.</translation>
    </message>
    <message>
        <source>A heat mass, a place on a rod, or a given temperature.</source>
        <translation>Eine Wärmekapazität, eine Stelle auf einem Wärmestab oder eine vorgegebene Temperatur.</translation>
    </message>
    <message>
        <source>A level beam that bends, in finite elements. Gravity does not act on it.</source>
        <translation>Ein waagerechter Biegebalken aus finiten Elementen. Die Schwerkraft wirkt nicht auf ihn.</translation>
    </message>
    <message>
        <source>A mass matrix of this size is solved in numbers, at each instant.</source>
        <translation>Bei einer Massenmatrix dieser Größe wird das System zu jedem Zeitpunkt numerisch gelöst.</translation>
    </message>
    <message>
        <source>A mass that slides along a bar, or on a cart, a wedge or a slope: a bead, a collar or a block.</source>
        <translation>Eine Masse, die auf einem Stab, einem Wagen, einem Keil oder einer schiefen Ebene gleitet: eine Perle, eine Hülse oder ein Klotz.</translation>
    </message>
    <message>
        <source>A mass that slides on a straight or curved track, moves freely in the plane, or is fixed to a body.</source>
        <translation>Eine Masse, die auf einer geraden oder gekrümmten Führung gleitet, sich frei in der Ebene bewegt oder an einem Körper befestigt ist.</translation>
    </message>
    <message>
        <source>A mass with a slanted face, on which other masses slide and wheels roll.</source>
        <translation>Eine Masse mit einer schrägen Fläche, auf der andere Massen gleiten und Räder rollen.</translation>
    </message>
    <message>
        <source>A measurement file: text in any usual form, .lvm, .xlsx, .xls, .mat, .phyphox, .labx or .zip</source>
        <translation>Eine Messdatei: Text in einer üblichen Form, .lvm, .xlsx, .xls, .mat, .phyphox, .labx oder .zip</translation>
    </message>
    <message>
        <source>A model can have at most %1 contacts.</source>
        <translation>Ein Modell kann höchstens %1 Kontakte haben.</translation>
    </message>
    <message>
        <source>A model can have at most %1 parts.</source>
        <translation>Ein Modell kann höchstens %1 Bauteile haben.</translation>
    </message>
    <message>
        <source>A model file, or example:NAME</source>
        <translation>Eine Modelldatei oder example:NAME</translation>
    </message>
    <message>
        <source>A model file, or example:NAME, to open in the studio</source>
        <translation>Eine Modelldatei oder example:NAME zum Öffnen im Studio</translation>
    </message>
    <message>
        <source>A moving anchor is no applied force. It acts through the energies, and so through their derivatives.</source>
        <translation>Ein bewegter Festpunkt ist keine eingeprägte Kraft. Er wirkt über die Energien und damit über deren Ableitungen.</translation>
    </message>
    <message>
        <source>A name or number on each line, in place of a count</source>
        <translation>Ein Name oder eine Nummer je Zeile, anstelle einer Anzahl</translation>
    </message>
    <message>
        <source>A new design: Apply replaces the model's controller and its sliders.</source>
        <translation>Ein neuer Entwurf: „Übernehmen“ ersetzt den Regler des Modells samt seinen Schiebern.</translation>
    </message>
    <message>
        <source>A parameter's range, with :log appended for equal ratios (once or twice)</source>
        <translation>Bereich eines Parameters, mit angehängtem :log für gleiche Verhältnisse (ein- oder zweimal)</translation>
    </message>
    <message>
        <source>A period of the crossover has fewer than ten samples, so the margins may be far off. Only a run can tell whether the loop is stable.</source>
        <translation>Eine Periode des Durchtritts hat weniger als zehn Abtastungen, daher können die Reserven weit daneben liegen. Ob der Regelkreis stabil ist, zeigt nur ein Lauf.</translation>
    </message>
    <message>
        <source>A pin asks that the gap between its ends be 0, in %1 and in %2. The multiplier %3 of each condition %4 is the pin’s force in that direction.</source>
        <translation>Ein Bolzen verlangt, dass der Abstand seiner Enden in %1 und in %2 verschwindet. Der Multiplikator %3 jeder Bindung %4 ist die Bolzenkraft in dieser Richtung.</translation>
    </message>
    <message>
        <source>A pin holds the gap between its ends at 0, and a rope keeps its length. The force of each enters the equations as a multiplier, and the condition’s second derivative gives a further equation. If you change a length, change the start too, so that the loops are closed there.</source>
        <translation>Ein Bolzen hält den Abstand seiner Enden auf 0, und ein Seil behält seine Länge. Die Kraft geht jeweils als Multiplikator in die Gleichungen ein, und die zweite Ableitung der Bindung liefert eine weitere Gleichung. Wenn Sie eine Länge ändern, ändern Sie auch die Anfangswerte, damit die Schleifen dort geschlossen sind.</translation>
    </message>
    <message>
        <source>A plot of these over time (repeatable)</source>
        <translation>Ein Diagramm dieser Signale über der Zeit (wiederholbar)</translation>
    </message>
    <message>
        <source>A point is taken when this signal rises through the level</source>
        <translation>Ein Punkt entsteht, wenn dieses Signal die Schwelle steigend durchläuft</translation>
    </message>
    <message>
        <source>A point of a wall, a ceiling or the ground. It is fixed, or shaken as you prescribe.</source>
        <translation>Ein Punkt einer Wand, einer Decke oder des Bodens. Er ruht oder bewegt sich nach Ihrer Vorgabe.</translation>
    </message>
    <message>
        <source>A point without mass carries no net force. This balance gives an equation of the first order for each inner state, which is integrated with the motion.</source>
        <translation>An einem masselosen Punkt heben sich die Kräfte auf. Dieses Gleichgewicht liefert für jeden inneren Zustand eine Gleichung erster Ordnung, die mit der Bewegung integriert wird.</translation>
    </message>
    <message>
        <source>A prescribed motion acts through its derivatives, so no input term can be split off.</source>
        <translation>Eine vorgegebene Bewegung wirkt über ihre Ableitungen, daher lässt sich kein Eingangsterm abspalten.</translation>
    </message>
    <message>
        <source>A rigid body on a hinge. Its angle counts anticlockwise from the downward vertical, or from a zero that you set.</source>
        <translation>Ein starrer Körper an einem Gelenk. Sein Winkel zählt gegen den Uhrzeigersinn von der Senkrechten nach unten oder von einer Nulllage, die Sie wählen.</translation>
    </message>
    <message>
        <source>A rigid body that moves and turns freely in the plane.</source>
        <translation>Ein starrer Körper, der sich frei in der Ebene bewegt und dreht.</translation>
    </message>
    <message>
        <source>A rod with a hot and a cold end.</source>
        <translation>Ein Wärmestab mit einem heißen und einem kalten Ende.</translation>
    </message>
    <message>
        <source>A rope keeps its length. Where it can swing, that condition %1 is not linear, so no coordinate is eliminated. Its multiplier is the rope’s tension %2.</source>
        <translation>Ein Seil behält seine Länge. Wo es pendeln kann, ist diese Bindung %1 nicht linear, und keine Koordinate wird eliminiert. Ihr Multiplikator ist die Seilkraft %2.</translation>
    </message>
    <message>
        <source>A rope pulls with its tension %1, which may differ on the two sides of a pulley.</source>
        <translation>Ein Seil zieht mit der Seilkraft %1, die auf den beiden Seiten einer Rolle verschieden sein kann.</translation>
    </message>
    <message>
        <source>A rope that does not stretch. It is tied to points, passes eyelets and pulleys, and winds on drums.</source>
        <translation>Ein undehnbares Seil. Es ist an Punkten befestigt, läuft durch Ösen und über Rollen und wickelt sich auf Trommeln.</translation>
    </message>
    <message>
        <source>A row of masses between two walls.</source>
        <translation>Eine Reihe von Massen zwischen zwei Wänden.</translation>
    </message>
    <message>
        <source>A shaken point to attach things to.</source>
        <translation>Ein bewegter Punkt, an dem sich Bauteile befestigen lassen.</translation>
    </message>
    <message>
        <source>A sheet, a run or a file in an archive, by name or number (default: the one with the most numbers)</source>
        <translation>Ein Blatt, eine Messreihe oder eine Datei in einem Archiv, nach Name oder Nummer (Vorgabe: das mit den meisten Zahlen)</translation>
    </message>
    <message>
        <source>A signal, or a formula of signals</source>
        <translation>Ein Signal oder eine Formel aus Signalen</translation>
    </message>
    <message>
        <source>A size and a text size</source>
        <translation>Eine Bild- und Schriftgröße</translation>
    </message>
    <message>
        <source>A slope to drop masses and wheels on.</source>
        <translation>Eine schiefe Ebene, auf der Sie Massen und Räder ablegen können.</translation>
    </message>
    <message>
        <source>A spring between two points. It is linear, or follows a law that you type.</source>
        <translation>Eine Feder zwischen zwei Punkten. Sie ist linear oder folgt einer Kennlinie, die Sie eingeben.</translation>
    </message>
    <message>
        <source>A spring on the angle between two parts: a hinge spring or a shaft.</source>
        <translation>Eine Feder auf dem Winkel zwischen zwei Bauteilen: eine Gelenkfeder oder eine Welle.</translation>
    </message>
    <message>
        <source>A spring or damper that turns as it stretches has the distance of its ends for its length:</source>
        <translation>Bei Federn und Dämpfern, die sich beim Dehnen drehen, ist die Länge der Abstand ihrer Enden:</translation>
    </message>
    <message>
        <source>A spring with a law adds that law’s integral over its stretch to %1, and a damper its integral over its rate to %2.</source>
        <translation>Eine Feder mit Kennlinie trägt deren Integral über die Dehnung zu %1 bei, ein Dämpfer das Integral über die Geschwindigkeit zu %2.</translation>
    </message>
    <message>
        <source>A straight piece of rope has the distance of its ends for its length:</source>
        <translation>Die Länge eines geraden Seilstücks ist der Abstand seiner Enden:</translation>
    </message>
    <message>
        <source>A temperature, a heat flow, or convection.</source>
        <translation>Eine Temperatur, ein Wärmestrom oder Konvektion.</translation>
    </message>
    <message>
        <source>A thermostat that switches the heater of %1.</source>
        <translation>Ein Thermostat, der die Heizung von %1 schaltet.</translation>
    </message>
    <message>
        <source>A track keeps its mass from tilting with the moment %1.</source>
        <translation>Eine Führung hindert ihre Masse mit dem Moment %1 am Kippen.</translation>
    </message>
    <message>
        <source>A uniform bar on a hinge. Its angle counts from the horizontal.</source>
        <translation>Ein homogener Balken an einem Gelenk. Sein Winkel zählt von der Waagerechten.</translation>
    </message>
    <message>
        <source>A web page that runs the model, in place of a recorded one</source>
        <translation>Eine Webseite, die das Modell rechnet, statt einer aufgezeichneten</translation>
    </message>
    <message>
        <source>A wheel on an axle, for a rope to pass or wind on. Two that are pushed together mesh.</source>
        <translation>Eine Scheibe auf einer Achse, über die ein Seil läuft oder auf die es sich wickelt. Zwei zusammengeschobene kämmen als Zahnräder.</translation>
    </message>
    <message>
        <source>About the centre of mass.</source>
        <translation>Um den Schwerpunkt.</translation>
    </message>
    <message>
        <source>About the centre of mass; that of a uniform bar if not given.</source>
        <translation>Bezüglich des Schwerpunkts; ohne Angabe das eines homogenen Stabs.</translation>
    </message>
    <message>
        <source>About the centre of mass; that of a uniform disc if not given.</source>
        <translation>Um den Schwerpunkt; ohne Angabe das einer homogenen Scheibe.</translation>
    </message>
    <message>
        <source>Above 0 the ground is a bowl, below 0 a hill. It is straight if not given.</source>
        <translation>Über 0 ist die Unterlage eine Mulde, unter 0 eine Kuppe. Ohne Angabe ist sie gerade.</translation>
    </message>
    <message>
        <source>Acceleration over time</source>
        <translation>Beschleunigung über der Zeit</translation>
    </message>
    <message>
        <source>Add this to the column, in SI</source>
        <translation>Dies zur Spalte addieren, in SI-Einheiten</translation>
    </message>
    <message>
        <source>Added as it stands: state feedback; may use any signals.</source>
        <translation>Wird unverändert addiert: Zustandsrückführung; darf alle Signale verwenden.</translation>
    </message>
    <message>
        <source>Added once the error has fallen below minus half the band.</source>
        <translation>Wird addiert, sobald die Regeldifferenz unter minus die halbe Hysterese gefallen ist.</translation>
    </message>
    <message>
        <source>Added once the error has risen above half the band.</source>
        <translation>Wird addiert, sobald die Regeldifferenz über die halbe Hysterese gestiegen ist.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Against the motion; in a hinge, a torque. May use t and inputs.</source>
        <translation>Gegen die Bewegung; in einem Gelenk ein Moment. Darf t und Eingänge enthalten.</translation>
    </message>
    <message>
        <source>Algorithmic modelling</source>
        <translation>Algorithmische Modellbildung</translation>
    </message>
    <message>
        <source>All cells are alike here. The flows to both neighbours then join into a second difference, and the rows repeat.</source>
        <translation>Hier sind alle Zellen gleich. Die Ströme zu beiden Nachbarn ergeben dann eine zweite Differenz, und die Zeilen wiederholen sich.</translation>
    </message>
    <message>
        <source>All modes are kept, so nothing is neglected. The model names the first amplitude ‘%1’.</source>
        <translation>Alle Eigenformen werden behalten, es wird also nichts vernachlässigt. Im Modell heißt die erste Amplitude „%1“.</translation>
    </message>
    <message>
        <source>Also write the fitted model, with its link to the data</source>
        <translation>Auch das angepasste Modell schreiben, samt Verweis auf die Daten</translation>
    </message>
    <message>
        <source>Aluminium</source>
        <translation>Aluminium</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>An anchor’s motion is prescribed, so it adds no coordinate. It is a known function of time.</source>
        <translation>Die Bewegung eines Festpunkts ist vorgegeben und bringt daher keine Koordinate hinzu. Sie ist eine bekannte Funktion der Zeit.</translation>
    </message>
    <message>
        <source>An anticlockwise torque on a body that can turn, against the ground.</source>
        <translation>Ein Moment gegen den Uhrzeigersinn auf einen drehbaren Körper, abgestützt an der Umgebung.</translation>
    </message>
    <message>
        <source>An arrow points the way its force acts at this instant. A minus sign marks one that has turned against the direction in which the equations count it.</source>
        <translation>Ein Pfeil zeigt, wohin seine Kraft in diesem Augenblick wirkt. Ein Minuszeichen steht an jedem, der gegen die Zählrichtung der Gleichungen zeigt.</translation>
    </message>
    <message>
        <source>An impact takes no time, so the pose stays and finite forces do nothing. Integrating the equations of motion over it leaves the momentum balance between the rates before (−) and after (+). Each force %1 becomes its impulse %2, and %3 is its factor in %4.</source>
        <translation>Ein Stoß dauert keine Zeit: Die Lage bleibt, und endliche Kräfte bewirken nichts. Integriert man die Bewegungsgleichungen über ihn, so bleibt die Impulsbilanz zwischen den Geschwindigkeiten davor (−) und danach (+). Aus jeder Kraft %1 wird ihr Kraftstoß %2, und %3 ist ihr Faktor in %4.</translation>
    </message>
    <message>
        <source>An inclined plane for masses and wheels.</source>
        <translation>Eine schiefe Ebene für Massen und Räder.</translation>
    </message>
    <message>
        <source>An upright wall that the bodies beside it bounce off or lean against.</source>
        <translation>Eine senkrechte Wand, von der die Körper daneben abprallen oder an der sie lehnen.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Festpunkt</translation>
    </message>
    <message>
        <source>And for the outputs, where %1 now stands for the feedthrough:</source>
        <translation>Und für die Ausgänge, wobei %1 nun die Durchgriffsmatrix bezeichnet:</translation>
    </message>
    <message>
        <source>And for the outputs, with all other entries 0:</source>
        <translation>Und für die Ausgänge, wobei alle übrigen Einträge 0 sind:</translation>
    </message>
    <message>
        <source>And for the outputs:</source>
        <translation>Und für die Ausgänge:</translation>
    </message>
    <message>
        <source>Angle over time</source>
        <translation>Winkel über der Zeit</translation>
    </message>
    <message>
        <source>Another body. The friction then works on the difference of the two coordinates, as a clutch does.</source>
        <translation>Ein anderer Körper. Die Reibung wirkt dann wie eine Kupplung auf die Differenz der beiden Koordinaten.</translation>
    </message>
    <message>
        <source>Another program, such as Excel, has it open. Close it there and try again</source>
        <translation>Ein anderes Programm, etwa Excel, hat die Datei geöffnet. Schließen Sie sie dort, und versuchen Sie es noch einmal</translation>
    </message>
    <message>
        <source>Any equation of the first order. Its id is the state's name.</source>
        <translation>Eine beliebige Gleichung erster Ordnung. Die Kennung ist der Name des Zustands.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Querschnitt</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Zusammenbau</translation>
    </message>
    <message>
        <source>At %1 Hz the response is infinite, and its cells are left empty.</source>
        <translation>Bei %1 Hz ist die Antwort unendlich; die Zellen bleiben leer.</translation>
    </message>
    <message>
        <source>At a drum or pulley it is a tangent. Then %1 and %2 lead to the circle’s centre, and the angle %3 of the tangent tells how much more is wound up as it swings.</source>
        <translation>An einer Trommel oder Rolle ist das eine Tangente. Dann führen %1 und %2 zum Kreismittelpunkt, und der Winkel %3 der Tangente gibt an, wie viel sich beim Pendeln zusätzlich aufwickelt.</translation>
    </message>
    <message>
        <source>At rest, all velocities and accelerations are 0, and Lagrange’s equations reduce to:</source>
        <translation>In Ruhe sind alle Geschwindigkeiten und Beschleunigungen 0. Von den Lagrange-Gleichungen bleibt:</translation>
    </message>
    <message>
        <source>At the equilibrium %1 is at its limit, where its controller has no effect.</source>
        <translation>In der Ruhelage liegt %1 an der Stellgrenze, wo der Regler wirkungslos ist.</translation>
    </message>
    <message>
        <source>Auxiliary variables and kinematics</source>
        <translation>Hilfsgrößen und Kinematik</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Balance equations</source>
        <translation>Bilanzgleichungen</translation>
    </message>
    <message>
        <source>Balances of force and moment</source>
        <translation>Schwerpunktsatz und Drallsatz</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Hysterese</translation>
    </message>
    <message>
        <source>Banded matrices</source>
        <translation>Bandmatrizen</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Biegebalken</translation>
    </message>
    <message>
        <source>Begin at the rope's first end, lead the pointer over each pulley, and stop at its last end.</source>
        <translation>Beginnen Sie am ersten Seilende, führen Sie den Zeiger über jede Rolle und hören Sie am letzten Ende auf.</translation>
    </message>
    <message>
        <source>Below the critical damping it swings with the damped angular frequency:</source>
        <translation>Unterhalb der kritischen Dämpfung schwingt es mit der gedämpften Eigenkreisfrequenz:</translation>
    </message>
    <message>
        <source>Bending stiffness</source>
        <translation>Biegesteifigkeit</translation>
    </message>
    <message>
        <source>Between the cells (default: inferred)</source>
        <translation>Zwischen den Zellen (Vorgabe: wird erkannt)</translation>
    </message>
    <message>
        <source>Between the end and that temperature.</source>
        <translation>Zwischen dem Ende und dieser Temperatur.</translation>
    </message>
    <message>
        <source>Body %1, across and along its track:</source>
        <translation>Körper %1, quer zu seiner Bahn und längs dazu:</translation>
    </message>
    <message>
        <source>Body %1, mass %2 of ‘%3’, which is loaded along %4 only:</source>
        <translation>Körper %1, Masse %2 von „%3“, nur in Richtung %4 belastet:</translation>
    </message>
    <message>
        <source>Body %1, ‘%2’:</source>
        <translation>Körper %1, „%2“:</translation>
    </message>
    <message>
        <source>Both ends get an anchor. Drop a mass on one to move it.</source>
        <translation>Beide Enden erhalten einen Festpunkt. Legen Sie eine Masse auf einen davon, damit er sich bewegt.</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>Messing</translation>
    </message>
    <message>
        <source>By Kirchhoff’s voltage law, the applied voltage is shared by the inductance, the resistance and the voltage that the turning induces. The torque goes with the current, and its reaction acts on what the link is hinged to.</source>
        <translation>Nach der Maschenregel verteilt sich die angelegte Spannung auf die Induktivität, den Widerstand und die durch die Drehung induzierte Spannung. Das Moment ist proportional zum Strom, und sein Gegenmoment wirkt auf das, woran der Stab gelagert ist.</translation>
    </message>
    <message>
        <source>By Newton’s law of restitution, they part with %1 times the speed of their approach.</source>
        <translation>Nach Newtons Stoßhypothese trennen sich die Körper mit dem %1-Fachen der Geschwindigkeit, mit der sie sich nähern.</translation>
    </message>
    <message>
        <source>By the theory of Euler and Bernoulli, the bending moment is the bending stiffness times the curvature. The balance of a slice then gives the small upward deflection %1 at the place %2:</source>
        <translation>Nach Euler und Bernoulli ist das Biegemoment die Biegesteifigkeit mal der Krümmung. Der Schwerpunktsatz für eine Scheibe liefert dann die kleine Durchbiegung %1 nach oben an der Stelle %2:</translation>
    </message>
    <message>
        <source>COMMANDS</source>
        <translation>BEFEHLE</translation>
    </message>
    <message>
        <source>CSV with semicolons and decimal commas</source>
        <translation>CSV mit Semikolons und Dezimalkommas</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Steg</translation>
    </message>
    <message>
        <source>Cell size of %1</source>
        <translation>Zellgröße von %1</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Cells that exchange heat</source>
        <translation>Zellen mit Wärmeaustausch</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Change a value here, and run all cells again. The number of masses in a chain or of cells in a rod is fixed, and the start is given in numbers.</source>
        <translation>Ändern Sie hier einen Wert und führen Sie das Notebook erneut aus. Die Zahl der Massen einer Kette oder der Zellen eines Wärmestabs liegt fest, und die Anfangswerte sind als Zahlen gegeben.</translation>
    </message>
    <message>
        <source>Check a run's plausibility; the exit status is 1 if a check fails</source>
        <translation>Einen Lauf auf Plausibilität prüfen; der Exit-Status ist 1, wenn eine Prüfung scheitert</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreisbahn</translation>
    </message>
    <message>
        <source>Circuits of the motors</source>
        <translation>Stromkreise der Motoren</translation>
    </message>
    <message>
        <source>Clutch</source>
        <translation>Reibkupplung</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Beton</translation>
    </message>
    <message>
        <source>Conductance</source>
        <translation>Leitwert</translation>
    </message>
    <message>
        <source>Conductivity</source>
        <translation>Leitfähigkeit</translation>
    </message>
    <message>
        <source>Conductor</source>
        <translation>Wärmeleiter</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Contact %1, ‘%2’:</source>
        <translation>Kontakt %1, „%2“:</translation>
    </message>
    <message>
        <source>Contact and friction</source>
        <translation>Kontakt und Reibung</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>Control and fitting</source>
        <translation>Regeln und Anpassen</translation>
    </message>
    <message>
        <source>Controllable: all %1 states can be steered.</source>
        <translation>Steuerbar: Alle %1 Zustände lassen sich beeinflussen.</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Convection</source>
        <translation>Konvektion</translation>
    </message>
    <message>
        <source>Coordinate</source>
        <translation>Koordinate</translation>
    </message>
    <message>
        <source>Coordinates, positions and velocities</source>
        <translation>Koordinaten, Lagen und Geschwindigkeiten</translation>
    </message>
    <message>
        <source>Coordinates: %1. Independent conditions: %2. Degrees of freedom: %3.</source>
        <translation>Koordinaten: %1. Unabhängige Bindungen: %2. Freiheitsgrade: %3.</translation>
    </message>
    <message>
        <source>Copper</source>
        <translation>Kupfer</translation>
    </message>
    <message>
        <source>Correlations</source>
        <translation>Korrelationen</translation>
    </message>
    <message>
        <source>Could not convert: %1</source>
        <translation>Nicht lesbar: %1</translation>
    </message>
    <message>
        <source>Count small deviations from the equilibrium:</source>
        <translation>Wir zählen kleine Abweichungen von der Ruhelage aus:</translation>
    </message>
    <message>
        <source>Couples the coordinates of two bodies in a fixed ratio: a pair of gears, a belt, or a rack and pinion.</source>
        <translation>Koppelt die Koordinaten zweier Körper in festem Verhältnis: ein Zahnradpaar, ein Riemen oder Zahnstange und Ritzel.</translation>
    </message>
    <message>
        <source>Cramer’s rule has given the inverse, with</source>
        <translation>Die Inverse folgt aus der Cramerschen Regel, mit</translation>
    </message>
    <message>
        <source>Current over time</source>
        <translation>Strom über der Zeit</translation>
    </message>
    <message>
        <source>Cut every body free. What was cut is replaced by its force, equal and opposite on the two sides: a hinge by %1, a track by its normal force %2, a spring or damper by its tension.</source>
        <translation>Alle Körper werden freigeschnitten. An die Stelle des Durchtrennten treten Schnittkräfte, auf beiden Seiten entgegengesetzt gleich: für ein Gelenk %1, für eine Führung die Normalkraft %2, für Feder und Dämpfer die Zugkraft.</translation>
    </message>
    <message>
        <source>Cut the beam into elements of the length %1. In each, the deflection is the cubic that has the deflections %2 and the slopes %3 of its two nodes. With %4 from 0 to 1 along it:</source>
        <translation>Der Balken wird in Elemente der Länge %1 geteilt. In jedem ist die Durchbiegung das kubische Polynom mit den Durchbiegungen %2 und den Neigungen %3 seiner beiden Knoten. Mit %4 von 0 bis 1 entlang des Elements:</translation>
    </message>
    <message>
        <source>Cut the rod into %1 cells of the width %2. A letter with the index %3 is its value in that cell. The cells’ balances approach the heat equation as they become narrow.</source>
        <translation>Teilen Sie den Stab in %1 Zellen der Breite %2. Ein Buchstabe mit dem Index %3 ist sein Wert in dieser Zelle. Je schmaler die Zellen, desto näher kommen ihre Bilanzen der Wärmeleitungsgleichung.</translation>
    </message>
    <message>
        <source>Cycloid</source>
        <translation>Zykloide</translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation>BESCHREIBUNG</translation>
    </message>
    <message>
        <source>Damper</source>
        <translation>Dämpfer</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Decides the variants (default: the exercise's own, or 1)</source>
        <translation>Die Startzahl, die die Varianten festlegt (Vorgabe: die der Aufgabe, sonst 1)</translation>
    </message>
    <message>
        <source>Decimal commas</source>
        <translation>Dezimalkommas</translation>
    </message>
    <message>
        <source>Decimal points</source>
        <translation>Dezimalpunkte</translation>
    </message>
    <message>
        <source>Default: 0</source>
        <translation>Vorgabe: 0</translation>
    </message>
    <message>
        <source>Default: as the file's name ends, or else json</source>
        <translation>Vorgabe: nach der Endung der Datei, sonst json</translation>
    </message>
    <message>
        <source>Default: simulation</source>
        <translation>Vorgabe: simulation</translation>
    </message>
    <message>
        <source>Default: text</source>
        <translation>Vorgabe: text</translation>
    </message>
    <message>
        <source>Default: the output's value at the equilibrium</source>
        <translation>Vorgabe: der Wert des Ausgangs in der Ruhelage</translation>
    </message>
    <message>
        <source>Deflection over time</source>
        <translation>Durchbiegung über der Zeit</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Derivative gain</source>
        <translation>D-Anteil</translation>
    </message>
    <message>
        <source>Derivatives and generalised forces</source>
        <translation>Ableitungen und generalisierte Kräfte</translation>
    </message>
    <message>
        <source>Derive a model's equations, to read or to run</source>
        <translation>Die Gleichungen eines Modells herleiten, zum Lesen oder zum Rechnen</translation>
    </message>
    <message>
        <source>Design an observer, or run it beside the model</source>
        <translation>Einen Beobachter entwerfen oder neben dem Modell laufen lassen</translation>
    </message>
    <message>
        <source>Design the optimal state feedback for an input</source>
        <translation>Die optimale Zustandsrückführung für einen Eingang entwerfen</translation>
    </message>
    <message>
        <source>Design the state feedback that gives the poles you ask for</source>
        <translation>Die Zustandsrückführung durch Polvorgabe entwerfen</translation>
    </message>
    <message>
        <source>Diagrams</source>
        <translation>Schnittgrößen</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Display program version information and exit</source>
        <translation>Die Programmversion anzeigen und beenden</translation>
    </message>
    <message>
        <source>Dissipated power</source>
        <translation>Verlustleistung</translation>
    </message>
    <message>
        <source>Divide each balance by its capacity. The temperatures are the state, and what is imposed from outside is the input.</source>
        <translation>Jede Bilanz wird durch ihre Wärmekapazität geteilt. Die Temperaturen bilden den Zustand; was von außen aufgeprägt wird, ist der Eingang.</translation>
    </message>
    <message>
        <source>Drawn length</source>
        <translation>Bildlänge</translation>
    </message>
    <message>
        <source>Drawn radius</source>
        <translation>Gezeichneter Radius</translation>
    </message>
    <message>
        <source>Drawn size</source>
        <translation>Bildgröße</translation>
    </message>
    <message>
        <source>Drifting: nothing holds or slows a free motion.</source>
        <translation>Driftend: Eine freie Bewegung wird weder gehalten noch gebremst.</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Stellgröße</translation>
    </message>
    <message>
        <source>Drop a drive on a link, a sliding mass or a wheel.</source>
        <translation>Legen Sie einen Antrieb auf einem Stab, einer geführten Masse oder einem Rad ab.</translation>
    </message>
    <message>
        <source>Drop a force on a body.</source>
        <translation>Legen Sie eine Kraft auf einem Körper ab.</translation>
    </message>
    <message>
        <source>Drop a motor on a flywheel, a pulley or a link.</source>
        <translation>Legen Sie einen Motor auf einem Schwungrad, einer Rolle oder einem Stab ab.</translation>
    </message>
    <message>
        <source>Drop a pin between a link's tip and another tip, a mass or an anchor.</source>
        <translation>Legen Sie einen Bolzen zwischen einem Stabende und einem anderen Stabende, einer Masse oder einem Festpunkt ab.</translation>
    </message>
    <message>
        <source>Drop a probe on a heat rod or a beam.</source>
        <translation>Legen Sie einen Messfühler auf einem Wärmestab oder Balken ab.</translation>
    </message>
    <message>
        <source>Drop a stop beside a sliding mass, a wheel or a link.</source>
        <translation>Legen Sie einen Anschlag neben einer geführten Masse, einem Rad oder einem Stab ab.</translation>
    </message>
    <message>
        <source>Drop a torque on a link, a wheel or a free body.</source>
        <translation>Legen Sie ein Moment auf einem Stab, einem Rad oder einem freien Körper ab.</translation>
    </message>
    <message>
        <source>Drop friction on a sliding mass, a wheel or a link.</source>
        <translation>Legen Sie Reibung auf einer geführten Masse, einem Rad oder einem Stab ab.</translation>
    </message>
    <message>
        <source>Drop it between two bodies that can meet, or between a body and a wall.</source>
        <translation>Legen Sie ihn zwischen zwei Körpern ab, die sich treffen können, oder zwischen einem Körper und einer Wand.</translation>
    </message>
    <message>
        <source>Drop it between two flywheels or pulleys.</source>
        <translation>Legen Sie sie zwischen zwei Schwungrädern oder Rollen ab.</translation>
    </message>
    <message>
        <source>Drop it between two heat masses or rods, beside one, or on a damper or a friction.</source>
        <translation>Legen Sie ihn zwischen oder neben Wärmemassen und Wärmestäben ab, oder auf einem Dämpfer oder einer Reibung.</translation>
    </message>
    <message>
        <source>Drop it on a bar, a cart, a wedge or a slope.</source>
        <translation>Legen Sie es auf einem Stab, einem Wagen, einem Keil oder einer schiefen Ebene ab.</translation>
    </message>
    <message>
        <source>Drop it on a body that turns, or between two flywheels.</source>
        <translation>Legen Sie es auf einem drehbaren Körper oder zwischen zwei Schwungrädern ab.</translation>
    </message>
    <message>
        <source>Drop it under or beside bodies that can move toward it.</source>
        <translation>Legen Sie das Bauteil unter oder neben Körpern ab, die sich darauf zu bewegen können.</translation>
    </message>
    <message>
        <source>Dry friction in a mass's track or a link's hinge. It sticks until its static force is exceeded.</source>
        <translation>Trockene Reibung in der Führung einer Masse oder im Gelenk eines Stabs. Sie haftet, bis die Haftkraft überschritten wird.</translation>
    </message>
    <message>
        <source>ENVIRONMENT</source>
        <translation>UMGEBUNGSVARIABLEN</translation>
    </message>
    <message>
        <source>EXAMPLES</source>
        <translation>BEISPIELE</translation>
    </message>
    <message>
        <source>EXIT STATUS</source>
        <translation>EXIT-STATUS</translation>
    </message>
    <message>
        <source>Each acts along its body’s track or about its hinge, with a force or torque that goes by cases.</source>
        <translation>Sie wirken längs der Führung oder um das Gelenk ihres Körpers; für die Kraft oder das Moment gilt eine Fallunterscheidung.</translation>
    </message>
    <message>
        <source>Each body has two force equations in the inertial frame, for its centre of mass S. A mass does not turn, so it needs no moment equation.</source>
        <translation>Für jeden Körper liefert der Schwerpunktsatz zwei Gleichungen im Inertialsystem, für seinen Schwerpunkt S. Eine Masse dreht sich nicht und braucht daher keinen Drallsatz.</translation>
    </message>
    <message>
        <source>Each body has two force equations in the inertial frame, for its centre of mass S. One that turns also has a moment equation about S: first as lever arm times force, then multiplied out.</source>
        <translation>Für jeden Körper liefert der Schwerpunktsatz zwei Gleichungen im Inertialsystem. Dreht er sich, kommt der Drallsatz um den Schwerpunkt S hinzu: erst als Hebelarm mal Kraft, dann ausmultipliziert.</translation>
    </message>
    <message>
        <source>Each condition %1 adds the row %2 = 0.</source>
        <translation>Jede Bindung %1 liefert die weitere Zeile %2 = 0.</translation>
    </message>
    <message>
        <source>Each contact or rope that is struck, or that stays closed, adds its own terms.</source>
        <translation>Jeder Kontakt und jedes Seil trägt eigene Terme bei, wenn dort gestoßen wird oder die Bindung geschlossen bleibt.</translation>
    </message>
    <message>
        <source>Each mode is then an oscillator of its own. These are the equations that are integrated:</source>
        <translation>Jede Eigenform ist dann ein Schwinger für sich. Diese Gleichungen werden integriert:</translation>
    </message>
    <message>
        <source>Each of these relations is linear, and so eliminates one coordinate: the one that is driven, or else the later one in the model. Angles count anticlockwise.</source>
        <translation>Jede dieser Beziehungen ist linear und eliminiert daher eine Koordinate: die angetriebene, sonst die spätere im Modell. Winkel zählen gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Each part adds its own term to the kinetic energy %1, the potential energy %2 or Rayleigh’s dissipation function %3. Constant terms of %2 are left out.</source>
        <translation>Jedes Bauteil trägt seinen Term zur kinetischen Energie %1, zur potentiellen Energie %2 oder zur Rayleighschen Dissipationsfunktion %3 bei. Konstante Terme von %2 entfallen.</translation>
    </message>
    <message>
        <source>Each part adds its term to the kinetic energy $T$, the potential energy $V$ or Rayleigh’s dissipation function $R$. `Q` holds the generalised forces of the applied loads.</source>
        <translation>Jedes Bauteil liefert seinen Term zur kinetischen Energie $T$, zur potentiellen Energie $V$ oder zur Rayleighschen Dissipationsfunktion $R$. `Q` enthält die generalisierten Kräfte der eingeprägten Lasten.</translation>
    </message>
    <message>
        <source>Each point mass adds to the mass matrix of the element that it lies in:</source>
        <translation>Jede Punktmasse ergänzt die Massenmatrix des Elements, in dem sie liegt:</translation>
    </message>
    <message>
        <source>Each row of `states` belongs to one entry of `state`, and each column to one of the `times`.</source>
        <translation>Jede Zeile von `states` gehört zu einem Eintrag von `state` und jede Spalte zu einem Eintrag von `times`.</translation>
    </message>
    <message>
        <source>Each term is expanded in a Taylor series. Squares and products of deviations are small of the second order, and are dropped.</source>
        <translation>Jeder Term wird in eine Taylorreihe entwickelt. Quadrate und Produkte von Abweichungen sind klein von zweiter Ordnung und entfallen.</translation>
    </message>
    <message>
        <source>Each term of the equations of motion is expanded in a Taylor series. Squares and products of deviations, velocities and accelerations are small of the second order, and are dropped.</source>
        <translation>Jeder Term der Bewegungsgleichungen wird in eine Taylorreihe entwickelt. Quadrate und Produkte von Abweichungen, Geschwindigkeiten und Beschleunigungen sind klein von zweiter Ordnung und entfallen.</translation>
    </message>
    <message>
        <source>Element %1 lies between node %1 and the next, so neighbours share a node. There their blocks of 2 × 2 entries overlap and add up, which makes the matrices banded. The mass matrix has the same pattern.</source>
        <translation>Element %1 liegt zwischen Knoten %1 und dem nächsten, Nachbarn teilen sich also einen Knoten. Dort überlappen sich ihre Blöcke aus 2 × 2 Einträgen und addieren sich, so dass Bandmatrizen entstehen. Die Massenmatrix hat dasselbe Muster.</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Energies</source>
        <translation>Energien</translation>
    </message>
    <message>
        <source>Energy balance</source>
        <translation>Energiebilanz</translation>
    </message>
    <message>
        <source>Equations of motion</source>
        <translation>Bewegungsgleichungen</translation>
    </message>
    <message>
        <source>Equations of small motion</source>
        <translation>Gleichungen der kleinen Schwingungen</translation>
    </message>
    <message>
        <source>Equations of the first order</source>
        <translation>Gleichungen erster Ordnung</translation>
    </message>
    <message>
        <source>Equilibrium</source>
        <translation>Ruhelage</translation>
    </message>
    <message>
        <source>Equilibrium (%1 of %2 values)</source>
        <translation>Ruhelage (%1 von %2 Werten)</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Regeldifferenz</translation>
    </message>
    <message>
        <source>Every mass %1 is pulled back by the spring %2 and the damper %3 before it, and forward by those behind it. One equation therefore serves for all.</source>
        <translation>Jede Masse %1 wird von der Feder %2 und dem Dämpfer %3 vor ihr zurückgezogen und von denen hinter ihr nach vorn. Daher gilt eine Gleichung für alle.</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Nicht mit</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Export a plot or its numbers</source>
        <translation>Ein Diagramm oder seine Zahlen exportieren</translation>
    </message>
    <message>
        <source>Export a video, a picture, a 3D scene or a web page</source>
        <translation>Ein Video, ein Bild, eine 3D-Szene oder eine Webseite exportieren</translation>
    </message>
    <message>
        <source>E·I; may use z.</source>
        <translation>E·I; darf z enthalten.</translation>
    </message>
    <message>
        <source>F1 in the studio opens the whole manual, which also describes the model file.</source>
        <translation>F1 öffnet im Studio das ganze Handbuch, das auch die Modelldatei beschreibt.</translation>
    </message>
    <message>
        <source>Feedback law</source>
        <translation>Regelgesetz</translation>
    </message>
    <message>
        <source>Feedback: it adds a PID term of an error, or any law of the signals, to an input.</source>
        <translation>Rückführung: addiert zu einem Eingang den PID-Term einer Regeldifferenz oder ein beliebiges Regelgesetz.</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Die Datei gibt es schon</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Der Dateiname ist zu lang</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Die Datei ist zu groß</translation>
    </message>
    <message>
        <source>Filter time</source>
        <translation>Filterzeit</translation>
    </message>
    <message>
        <source>Find an equilibrium, and the linear model, poles and modes there</source>
        <translation>Eine Ruhelage suchen, dazu das lineare Modell, die Pole und die Eigenformen</translation>
    </message>
    <message>
        <source>Find the gain and phase margins of a control loop</source>
        <translation>Amplituden- und Phasenreserven eines Regelkreises bestimmen</translation>
    </message>
    <message>
        <source>First radius</source>
        <translation>Erster Radius</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>First-order system</source>
        <translation>System erster Ordnung</translation>
    </message>
    <message>
        <source>Fit a model's parameters to measurements</source>
        <translation>Die Parameter eines Modells an Messdaten anpassen</translation>
    </message>
    <message>
        <source>Fit from this time on, in seconds</source>
        <translation>Ab dieser Zeit anpassen, in Sekunden</translation>
    </message>
    <message>
        <source>Fit up to this time; later rows test the fit</source>
        <translation>Bis zu dieser Zeit anpassen; spätere Zeilen prüfen die Anpassung</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Flywheel</source>
        <translation>Schwungrad</translation>
    </message>
    <message>
        <source>For the coordinate %1:</source>
        <translation>Für die Koordinate %1:</translation>
    </message>
    <message>
        <source>For the equilibrium, each drive stands still where it is at the time 0.</source>
        <translation>Für die Gleichgewichtslage steht jeder Antrieb dort still, wo er zur Zeit 0 ist.</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Force over time</source>
        <translation>Kraft über der Zeit</translation>
    </message>
    <message>
        <source>Forces on beams</source>
        <translation>Kräfte auf Balken</translation>
    </message>
    <message>
        <source>Frames a second (default: 30, and 25 in a GIF)</source>
        <translation>Bilder pro Sekunde (Vorgabe: 30, in einem GIF 25)</translation>
    </message>
    <message>
        <source>Free body</source>
        <translation>Freier Körper</translation>
    </message>
    <message>
        <source>Free disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Free-body diagram</source>
        <translation>Freikörperbild</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Friction and stops</source>
        <translation>Reibung und Anschläge</translation>
    </message>
    <message>
        <source>Friction between two flywheels or pulleys. It slips until they turn together.</source>
        <translation>Reibung zwischen zwei Schwungrädern oder Rollen. Sie rutscht, bis beide gleich schnell drehen.</translation>
    </message>
    <message>
        <source>Friction force over time</source>
        <translation>Haftkraft über der Zeit</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>From +x, or from along the link if it turns with it. If not given, along the mass's track.</source>
        <translation>Von +x aus oder, wenn sie sich mitdreht, von der Stabachse aus. Ohne Angabe längs der Führung der Masse.</translation>
    </message>
    <message>
        <source>From cell i to the next, for i = 0 … N; the first and last reach the ends.</source>
        <translation>Von Zelle i zur nächsten, für i = 0 … N; der erste und der letzte reichen bis zu den Enden.</translation>
    </message>
    <message>
        <source>From its centre to the ground.</source>
        <translation>Vom Mittelpunkt bis zur Unterlage.</translation>
    </message>
    <message>
        <source>From symbols to numbers</source>
        <translation>Von Symbolen zu Zahlen</translation>
    </message>
    <message>
        <source>From the hinge to the tip.</source>
        <translation>Vom Gelenk bis zum Stabende.</translation>
    </message>
    <message>
        <source>From the hinge, along the link; half the length if not given.</source>
        <translation>Vom Gelenk aus längs des Stabs; ohne Angabe die halbe Länge.</translation>
    </message>
    <message>
        <source>From the left end.</source>
        <translation>Vom linken Ende aus.</translation>
    </message>
    <message>
        <source>From the surface to the ambient.</source>
        <translation>Von der Oberfläche an die Umgebung.</translation>
    </message>
    <message>
        <source>From this start the input stays at its limit, where the poles say nothing.</source>
        <translation>Bei diesem Start bleibt die Stellgröße an ihrer Grenze, wo die Pole nichts aussagen.</translation>
    </message>
    <message>
        <source>From what time on does %1 stay within 2 % of its largest distance from its final value?</source>
        <translation>Ab welcher Zeit weicht %1 um höchstens 2 % der größten Abweichung vom Endwert ab?</translation>
    </message>
    <message>
        <source>From ‘%1’ to the cell with the temperature %2:</source>
        <translation>Von „%1“ in die Zelle mit der Temperatur %2:</translation>
    </message>
    <message>
        <source>Gain crossovers</source>
        <translation>Amplitudendurchtritte</translation>
    </message>
    <message>
        <source>Gap over time</source>
        <translation>Spalt über der Zeit</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Getriebe</translation>
    </message>
    <message>
        <source>Give a parameter or an input another value or formula (repeatable)</source>
        <translation>Einem Parameter oder Eingang einen anderen Wert oder eine Formel geben (wiederholbar)</translation>
    </message>
    <message>
        <source>Give each answer in the unit shown, to at least %1 significant digits.</source>
        <translation>Geben Sie jede Antwort in der genannten Einheit und mit mindestens %1 gültigen Ziffern an.</translation>
    </message>
    <message>
        <source>Given:</source>
        <translation>Gegeben:</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Goes slack</source>
        <translation>Wird schlaff</translation>
    </message>
    <message>
        <source>Ground's radius</source>
        <translation>Radius der Unterlage</translation>
    </message>
    <message>
        <source>Groups of parameters</source>
        <translation>Parametergruppen</translation>
    </message>
    <message>
        <source>Heat balance of %1</source>
        <translation>Wärmebilanz von %1</translation>
    </message>
    <message>
        <source>Heat balances</source>
        <translation>Wärmebilanzen</translation>
    </message>
    <message>
        <source>Heat capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Heat conduction along a rod that is divided into cells.</source>
        <translation>Wärmeleitung längs eines Stabs, der in Zellen unterteilt ist.</translation>
    </message>
    <message>
        <source>Heat flow</source>
        <translation>Wärmestrom</translation>
    </message>
    <message>
        <source>Heat flow over time</source>
        <translation>Wärmestrom über der Zeit</translation>
    </message>
    <message>
        <source>Heat mass</source>
        <translation>Wärmekapazität</translation>
    </message>
    <message>
        <source>Heat rod</source>
        <translation>Wärmestab</translation>
    </message>
    <message>
        <source>Heat transfer</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Heating</source>
        <translation>Heizleistung</translation>
    </message>
    <message>
        <source>Heats</source>
        <translation>Erwärmt</translation>
    </message>
    <message>
        <source>Here %1 is the cell’s heat capacity, %2 its conductance to the next cell and %3 that to the surroundings.</source>
        <translation>Dabei ist %1 die Wärmekapazität der Zelle, %2 ihr Leitwert zur nächsten Zelle und %3 der zur Umgebung.</translation>
    </message>
    <message>
        <source>Here %1 is the cell’s heat capacity, and %2 its conductance to the next cell.</source>
        <translation>Dabei ist %1 die Wärmekapazität der Zelle und %2 ihr Leitwert zur nächsten Zelle.</translation>
    </message>
    <message>
        <source>Here %1 is the power that ‘%2’ dissipates.</source>
        <translation>Dabei ist %1 die Verlustleistung von „%2“.</translation>
    </message>
    <message>
        <source>Here, as in Lagrange’s route,</source>
        <translation>Dabei ist wie bei Lagrange</translation>
    </message>
    <message>
        <source>Here, as in the balances,</source>
        <translation>Dabei ist, wie in den Bilanzen,</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Hinge force over time</source>
        <translation>Gelenkkraft über der Zeit</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halteglied</translation>
    </message>
    <message>
        <source>Holds two points together, and so closes a loop.</source>
        <translation>Hält zwei Punkte zusammen und schließt so eine kinematische Schleife.</translation>
    </message>
    <message>
        <source>How it is drawn.</source>
        <translation>Wie das Bauteil gezeichnet wird.</translation>
    </message>
    <message>
        <source>How long it is drawn.</source>
        <translation>Wie lang das Bauteil gezeichnet wird.</translation>
    </message>
    <message>
        <source>How long to run, in seconds</source>
        <translation>Dauer des Laufs, in Sekunden</translation>
    </message>
    <message>
        <source>How many cells it has. With a material, more cells refine the rod. With a heat capacity and a conductance for each cell, they lengthen the thermal path.</source>
        <translation>Die Zahl der Zellen. Mit einem Werkstoff verfeinern mehr Zellen den Stab. Mit Wärmekapazität und Leitwert je Zelle verlängern sie den Weg der Wärme.</translation>
    </message>
    <message>
        <source>How many cubic elements it has.</source>
        <translation>Die Anzahl der kubischen Elemente.</translation>
    </message>
    <message>
        <source>How many masses it has.</source>
        <translation>Anzahl der Massen.</translation>
    </message>
    <message>
        <source>How many modes of a large model to find (default: 20)</source>
        <translation>Wie viele Eigenformen eines großen Modells bestimmt werden (Vorgabe: 20)</translation>
    </message>
    <message>
        <source>How many variants (default: 1)</source>
        <translation>Die Anzahl der Varianten (Vorgabe: 1)</translation>
    </message>
    <message>
        <source>How much of the run, in seconds (default: what the model's plots show)</source>
        <translation>Länge des Ausschnitts, in Sekunden (Vorgabe: was die Diagramme des Modells zeigen)</translation>
    </message>
    <message>
        <source>How this end is held.</source>
        <translation>Wie dieses Ende gelagert ist.</translation>
    </message>
    <message>
        <source>How wide it is drawn.</source>
        <translation>Wie breit das Bauteil gezeichnet wird.</translation>
    </message>
    <message>
        <source>If nothing else takes an impulse, these give the reduced mass, the impulse, the new rates and the energy that is lost:</source>
        <translation>Nimmt sonst nichts einen Kraftstoß auf, so folgen die reduzierte Masse, der Kraftstoß, die neuen Geschwindigkeiten und der Energieverlust:</translation>
    </message>
    <message>
        <source>If set, the engine uses no AVX2 instructions.</source>
        <translation>Wenn gesetzt, rechnet Oscilla ohne AVX2-Befehle.</translation>
    </message>
    <message>
        <source>If set, the studio draws without OpenGL.</source>
        <translation>Wenn gesetzt, zeichnet das Studio ohne OpenGL.</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Impulse response</source>
        <translation>Impulsantwort</translation>
    </message>
    <message>
        <source>In Hz (default: chosen to show every resonance)</source>
        <translation>In Hz (Vorgabe: so gewählt, dass jede Resonanz zu sehen ist)</translation>
    </message>
    <message>
        <source>In matrices, where the rows of the first order have no mass:</source>
        <translation>In Matrizen, wobei die Zeilen erster Ordnung keine Masse haben:</translation>
    </message>
    <message>
        <source>In matrices:</source>
        <translation>In Matrizen:</translation>
    </message>
    <message>
        <source>In mode %1 only %2 moves.</source>
        <translation>In der Eigenform %1 bewegt sich nur %2.</translation>
    </message>
    <message>
        <source>In pixels (default: 1280x720)</source>
        <translation>In Pixeln (Vorgabe: 1280x720)</translation>
    </message>
    <message>
        <source>In pixels (default: to suit the size)</source>
        <translation>In Pixeln (Vorgabe: passend zur Größe)</translation>
    </message>
    <message>
        <source>In the steady state all rates are 0, and the equations reduce to:</source>
        <translation>Im stationären Zustand sind alle Ableitungen 0, und von den Gleichungen bleibt:</translation>
    </message>
    <message>
        <source>In the text, %1</source>
        <translation>Im Text: %1</translation>
    </message>
    <message>
        <source>In these modes, a damper that lies behind a spring counts as rigid. The poles show its effect.</source>
        <translation>In diesen Eigenformen gilt ein Dämpfer, der in Reihe mit einer Feder liegt, als starr. Seine Wirkung zeigen die Pole.</translation>
    </message>
    <message>
        <source>In these modes, currents and other states of the first order are held fixed. The poles show their effect.</source>
        <translation>In diesen Eigenformen werden Ströme und andere Zustände erster Ordnung festgehalten. Die Pole zeigen ihre Wirkung.</translation>
    </message>
    <message>
        <source>In this step and the next, %1 is the kinetic energy and not the model’s own %1.</source>
        <translation>In diesem und im nächsten Schritt ist %1 die kinetische Energie und nicht das %1 des Modells.</translation>
    </message>
    <message>
        <source>Incline</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Inductance</source>
        <translation>Induktivität</translation>
    </message>
    <message>
        <source>Inertia</source>
        <translation>Trägheit</translation>
    </message>
    <message>
        <source>Inner states</source>
        <translation>Innere Zustände</translation>
    </message>
    <message>
        <source>Inner states cannot be measured from the motion, so there is no linear parameter equation. Fit by simulation.</source>
        <translation>Innere Zustände lassen sich nicht aus der Bewegung messen, daher gibt es keine lineare Parametergleichung. Passen Sie durch Simulation an.</translation>
    </message>
    <message>
        <source>Inner states raise the order of the equations, so the formulas of a simple oscillator do not hold. The analysis gives the poles.</source>
        <translation>Innere Zustände erhöhen die Ordnung der Gleichungen, daher gelten die Formeln des einfachen Schwingers nicht. Die Analyse liefert die Pole.</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Ein-/Ausgabefehler</translation>
    </message>
    <message>
        <source>Integral gain</source>
        <translation>I-Anteil</translation>
    </message>
    <message>
        <source>Integrate the derived equations, as derive shows them</source>
        <translation>Die hergeleiteten Gleichungen integrieren, wie derive sie zeigt</translation>
    </message>
    <message>
        <source>Into how many the duration is divided (default: 500)</source>
        <translation>In wie viele Intervalle die Dauer geteilt wird (Vorgabe: 500)</translation>
    </message>
    <message>
        <source>Into the rod; 0 insulates the end.</source>
        <translation>In den Wärmestab hinein; 0 isoliert das Ende.</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Das ist ein Ordner</translation>
    </message>
    <message>
        <source>It adds one of two values, by the sign of the error, with a hysteresis.</source>
        <translation>Er addiert je nach Vorzeichen der Regeldifferenz einen von zwei Werten, mit Hysterese.</translation>
    </message>
    <message>
        <source>It bends the track of %1.</source>
        <translation>Es krümmt die Führung von %1.</translation>
    </message>
    <message>
        <source>It carries these point masses:</source>
        <translation>Er trägt diese Punktmassen:</translation>
    </message>
    <message>
        <source>It closes the loop, by adding %1 to the input %2. Its error is</source>
        <translation>Er schließt den Regelkreis, indem er %1 zum Eingang %2 addiert. Seine Regeldifferenz ist</translation>
    </message>
    <message>
        <source>It decays at first. Select it to type its equation.</source>
        <translation>Er klingt zunächst ab. Wählen Sie ihn aus, um seine Gleichung einzugeben.</translation>
    </message>
    <message>
        <source>It drives %1.</source>
        <translation>Wirkt auf %1.</translation>
    </message>
    <message>
        <source>It hangs from %1 on a spring that is tuned to the lowest mode.</source>
        <translation>Sie hängt an %1, an einer Feder, die auf die erste Eigenform abgestimmt ist.</translation>
    </message>
    <message>
        <source>It hangs from %1.</source>
        <translation>Hängt an %1.</translation>
    </message>
    <message>
        <source>It hangs from a new anchor.</source>
        <translation>Hängt an einem neuen Festpunkt.</translation>
    </message>
    <message>
        <source>It hangs under the rim of %1, ready for a rope.</source>
        <translation>Sie hängt unter dem Rand von %1, bereit für ein Seil.</translation>
    </message>
    <message>
        <source>It holds %1 and %2 together.</source>
        <translation>Hält %1 und %2 zusammen.</translation>
    </message>
    <message>
        <source>It is clamped at %1.</source>
        <translation>Er wird an %1 eingespannt.</translation>
    </message>
    <message>
        <source>It is clamped between %1 and %2.</source>
        <translation>Er wird zwischen %1 und %2 eingespannt.</translation>
    </message>
    <message>
        <source>It is drawn as a box of this width and height.</source>
        <translation>Er wird als Kasten dieser Breite und Höhe gezeichnet.</translation>
    </message>
    <message>
        <source>It is drawn as a disc of this radius.</source>
        <translation>Er wird als Scheibe mit diesem Radius gezeichnet.</translation>
    </message>
    <message>
        <source>It is drawn as an empty slope that falls by this angle toward +x.</source>
        <translation>Er wird als leere schiefe Ebene gezeichnet, die mit diesem Winkel nach +x abfällt.</translation>
    </message>
    <message>
        <source>It is fixed to %1, and adds to its mass.</source>
        <translation>Sie wird an %1 befestigt und kommt zu dessen Masse hinzu.</translation>
    </message>
    <message>
        <source>It is open, or it is closed and pushes:</source>
        <translation>Er ist offen, oder er ist geschlossen und drückt:</translation>
    </message>
    <message>
        <source>It is quadratic in the square of the frequency:</source>
        <translation>Sie ist quadratisch im Quadrat der Kreisfrequenz:</translation>
    </message>
    <message>
        <source>It joins %1 and %2.</source>
        <translation>Verbindet %1 und %2.</translation>
    </message>
    <message>
        <source>It joins %1 to a new anchor.</source>
        <translation>Verbindet %1 mit einem neuen Festpunkt.</translation>
    </message>
    <message>
        <source>It leads from %1 to the ambient.</source>
        <translation>Er führt von %1 zur Umgebung.</translation>
    </message>
    <message>
        <source>It lies on %1.</source>
        <translation>Der Körper liegt auf %1.</translation>
    </message>
    <message>
        <source>It lines up with %1.</source>
        <translation>Fluchtet mit %1.</translation>
    </message>
    <message>
        <source>It measures %1 here.</source>
        <translation>Misst %1 an dieser Stelle.</translation>
    </message>
    <message>
        <source>It moves %1 to and fro.</source>
        <translation>Er bewegt %1 hin und her.</translation>
    </message>
    <message>
        <source>It moves freely, until springs, ropes or pins hold it.</source>
        <translation>Der Körper bewegt sich frei, bis Federn, Seile oder Bolzen ihn halten.</translation>
    </message>
    <message>
        <source>It moves with the beam, and has no weight.</source>
        <translation>Sie bewegt sich mit dem Balken und hat kein Gewicht.</translation>
    </message>
    <message>
        <source>It only pulls, and snaps taut when it is stretched again.</source>
        <translation>Es zieht nur und strafft sich mit einem Ruck, wenn es wieder gespannt wird.</translation>
    </message>
    <message>
        <source>It passes heat between two places, by conduction or radiation.</source>
        <translation>Er überträgt Wärme zwischen zwei Stellen, durch Leitung oder Strahlung.</translation>
    </message>
    <message>
        <source>It pushes on %1.</source>
        <translation>Greift an %1 an.</translation>
    </message>
    <message>
        <source>It pushes on mass %1 of %2.</source>
        <translation>Greift an Masse %1 von %2 an.</translation>
    </message>
    <message>
        <source>It reads and acts only at multiples of this time; all the time if not given.</source>
        <translation>Er misst und stellt nur bei Vielfachen dieser Zeit; ohne Angabe ständig.</translation>
    </message>
    <message>
        <source>It reads the error only at the instants %1, and holds its output until the next one.</source>
        <translation>Er liest die Regeldifferenz nur zu den Zeitpunkten %1 und hält seinen Ausgang bis zum nächsten.</translation>
    </message>
    <message>
        <source>It rolls down the slope.</source>
        <translation>Es rollt die schiefe Ebene hinab.</translation>
    </message>
    <message>
        <source>It rolls on %1.</source>
        <translation>Es rollt auf %1.</translation>
    </message>
    <message>
        <source>It rolls on level ground.</source>
        <translation>Es rollt auf ebenem Boden.</translation>
    </message>
    <message>
        <source>It rubs in the hinge of %1.</source>
        <translation>Reibt im Gelenk von %1.</translation>
    </message>
    <message>
        <source>It rubs under %1, with μ times the normal force.</source>
        <translation>Sie wirkt unter %1, mit μ mal der Normalkraft.</translation>
    </message>
    <message>
        <source>It rubs under %1.</source>
        <translation>Reibt unter %1.</translation>
    </message>
    <message>
        <source>It runs from %1 to %2.</source>
        <translation>Es läuft von %1 nach %2.</translation>
    </message>
    <message>
        <source>It shakes %1.</source>
        <translation>Schüttelt %1.</translation>
    </message>
    <message>
        <source>It slides along %1.</source>
        <translation>Sie gleitet an %1 entlang.</translation>
    </message>
    <message>
        <source>It slides on a level track.</source>
        <translation>Gleitet in einer waagerechten Führung.</translation>
    </message>
    <message>
        <source>It slides on level ground. Drop a mass or a wheel on its face.</source>
        <translation>Er gleitet auf ebenem Boden. Legen Sie eine Masse oder ein Rad auf seiner Schräge ab.</translation>
    </message>
    <message>
        <source>It slides on the slope.</source>
        <translation>Sie gleitet auf der schiefen Ebene.</translation>
    </message>
    <message>
        <source>It slides one way or the other, or it sticks:</source>
        <translation>Er gleitet in die eine oder die andere Richtung, oder er haftet:</translation>
    </message>
    <message>
        <source>It slides vertically under %1.</source>
        <translation>Gleitet senkrecht unter %1.</translation>
    </message>
    <message>
        <source>It slips until %1 and %2 turn together.</source>
        <translation>Sie rutscht, bis %1 und %2 gleich schnell drehen.</translation>
    </message>
    <message>
        <source>It stops %1 here.</source>
        <translation>Hält %1 hier auf.</translation>
    </message>
    <message>
        <source>It takes the place of %1.</source>
        <translation>Tritt an die Stelle von %1.</translation>
    </message>
    <message>
        <source>It tilts the track of %1.</source>
        <translation>Sie neigt die Führung von %1.</translation>
    </message>
    <message>
        <source>It turns %1 at a steady rate.</source>
        <translation>Er dreht %1 gleichförmig.</translation>
    </message>
    <message>
        <source>It turns %1.</source>
        <translation>Dreht %1.</translation>
    </message>
    <message>
        <source>It turns on %1.</source>
        <translation>Dreht sich an %1.</translation>
    </message>
    <message>
        <source>It turns on a new bearing.</source>
        <translation>Dreht sich in einem neuen Lager.</translation>
    </message>
    <message>
        <source>Its coordinates are this name with 1, 2, … appended.</source>
        <translation>Die Koordinaten heißen so, mit angehängtem 1, 2, …</translation>
    </message>
    <message>
        <source>Its derivative in time; may use t, inputs and any state.</source>
        <translation>Die Zeitableitung; darf t, Eingänge und jeden Zustand enthalten.</translation>
    </message>
    <message>
        <source>Its direction is one on the body, as that of a rocket's thrust.</source>
        <translation>Ihre Richtung ist körperfest, wie der Schub einer Rakete.</translation>
    </message>
    <message>
        <source>Its displacement in x and y; may use t and inputs.</source>
        <translation>Verschiebung in x und y; darf t und Eingänge verwenden.</translation>
    </message>
    <message>
        <source>Its entries that are not 0:</source>
        <translation>Die Einträge, die nicht 0 sind:</translation>
    </message>
    <message>
        <source>Its input over time</source>
        <translation>Stellgröße über der Zeit</translation>
    </message>
    <message>
        <source>Its left end.</source>
        <translation>Das linke Ende.</translation>
    </message>
    <message>
        <source>Its length without tension; if not given, that with all coordinates 0, or what a balanced model needs.</source>
        <translation>Die Länge ohne Zugkraft; ohne Angabe die Länge, wenn alle Koordinaten 0 sind, oder die, mit der das Modell wie gezeichnet ruht.</translation>
    </message>
    <message>
        <source>Its length.</source>
        <translation>Die Länge.</translation>
    </message>
    <message>
        <source>Its mass.</source>
        <translation>Die Masse.</translation>
    </message>
    <message>
        <source>Its output is</source>
        <translation>Sein Ausgang ist</translation>
    </message>
    <message>
        <source>Its probes over time</source>
        <translation>Seine Messfühler über der Zeit</translation>
    </message>
    <message>
        <source>Its roots are complex, so there are no natural frequencies: the two modes merge into flutter.</source>
        <translation>Ihre Wurzeln sind komplex, also gibt es keine Eigenfrequenzen: Die beiden Eigenformen verschmelzen zum Flattern.</translation>
    </message>
    <message>
        <source>Its supports also let it move as a rigid body, with the frequency 0.</source>
        <translation>Seine Lager erlauben außerdem eine Starrkörperbewegung mit der Frequenz 0.</translation>
    </message>
    <message>
        <source>Its temperature at t = 0.</source>
        <translation>Die Temperatur bei t = 0.</translation>
    </message>
    <message>
        <source>Its value at t = 0.</source>
        <translation>Der Wert bei t = 0.</translation>
    </message>
    <message>
        <source>Its value over time</source>
        <translation>Sein Wert über der Zeit</translation>
    </message>
    <message>
        <source>Its velocity %1 and its acceleration %2 follow by the chain rule.</source>
        <translation>Seine Geschwindigkeit %1 und seine Beschleunigung %2 folgen mit der Kettenregel.</translation>
    </message>
    <message>
        <source>Its x and y from the centre, at the angle 0.</source>
        <translation>Sein x und y ab dem Mittelpunkt, beim Winkel 0.</translation>
    </message>
    <message>
        <source>Its x and y.</source>
        <translation>Lage in x und y.</translation>
    </message>
    <message>
        <source>Keeps two bodies apart. It only pushes, and has impacts and Coulomb friction.</source>
        <translation>Hält zwei Körper auseinander. Er drückt nur, mit Stößen und Coulombscher Reibung.</translation>
    </message>
    <message>
        <source>Kinematic relations</source>
        <translation>Kinematische Beziehungen</translation>
    </message>
    <message>
        <source>Kinematics</source>
        <translation>Kinematik</translation>
    </message>
    <message>
        <source>Lagrange II</source>
        <translation>Lagrange II</translation>
    </message>
    <message>
        <source>Lagrange’s equation of the second kind holds for each coordinate. The generalised force %1 is the work of the applied forces and torques per unit of that coordinate.</source>
        <translation>Für jede Koordinate gilt eine Lagrange-Gleichung 2. Art. Die generalisierte Kraft %1 ist die Arbeit der eingeprägten Kräfte und Momente je Einheit dieser Koordinate.</translation>
    </message>
    <message>
        <source>Law</source>
        <translation>Regelgesetz</translation>
    </message>
    <message>
        <source>Lead the rope on to a pulley or a body.</source>
        <translation>Führen Sie das Seil weiter zu einer Rolle oder einem Körper.</translation>
    </message>
    <message>
        <source>Leave out the model's title</source>
        <translation>Den Titel des Modells weglassen</translation>
    </message>
    <message>
        <source>Leave out the run before this time</source>
        <translation>Den Lauf vor dieser Zeit auslassen</translation>
    </message>
    <message>
        <source>Left end</source>
        <translation>Linkes Ende</translation>
    </message>
    <message>
        <source>Left to itself and without damping, a uniform beam vibrates with a circular frequency %1 in the shape</source>
        <translation>Sich selbst überlassen und ohne Dämpfung schwingt ein homogener Balken mit einer Eigenkreisfrequenz %1 in der Form</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Let the masses lie %1 apart, along a line %2 of the length %3. For waves that are much longer than %1 the differences become derivatives, and the chain approaches the wave equation</source>
        <translation>Die Massen mögen im Abstand %1 auf einer Achse %2 der Länge %3 liegen. Für Wellen, die viel länger sind als %1, werden aus den Differenzen Ableitungen, und die Kette nähert sich der Wellengleichung</translation>
    </message>
    <message>
        <source>Level bar</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Level ground on which the bodies above it bounce, slide and come to rest.</source>
        <translation>Ein waagerechter Boden, auf dem die Körper darüber springen, gleiten und zur Ruhe kommen.</translation>
    </message>
    <message>
        <source>Light lines on a dark ground</source>
        <translation>Helle Linien auf dunklem Grund</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Limits a mass's displacement, or a link's angle against what it is hinged to.</source>
        <translation>Begrenzt die Auslenkung einer Masse oder den Winkel eines Stabs gegenüber dem, woran er angelenkt ist.</translation>
    </message>
    <message>
        <source>Limits of %1</source>
        <translation>Gültigkeit von %1</translation>
    </message>
    <message>
        <source>Linear system for the constraint forces</source>
        <translation>Lineares Gleichungssystem für die Zwangskräfte</translation>
    </message>
    <message>
        <source>Linearising</source>
        <translation>Linearisierung</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Stab</translation>
    </message>
    <message>
        <source>List a run's impacts, sticking, slipping and lift-offs as CSV</source>
        <translation>Stöße, Haften, Gleiten und Abheben eines Laufs als CSV auflisten</translation>
    </message>
    <message>
        <source>List and check the steps of a model's lesson</source>
        <translation>Die Schritte der Lektion eines Modells auflisten und prüfen</translation>
    </message>
    <message>
        <source>List the built-in examples, or print one as a model file</source>
        <translation>Die eingebauten Beispiele auflisten oder eines als Modelldatei ausgeben</translation>
    </message>
    <message>
        <source>List them under the topics of the gallery</source>
        <translation>Sie nach den Themen der Galerie ordnen</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Streckenlast</translation>
    </message>
    <message>
        <source>Loads and anchors are held as they are at the time 0.</source>
        <translation>Lasten und Festpunkte werden so festgehalten, wie sie zur Zeit 0 sind.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Look for the equilibrium from this value of a state (repeatable; default: all 0)</source>
        <translation>Die Ruhelage von diesem Wert eines Zustands aus suchen (wiederholbar; Vorgabe: alle 0)</translation>
    </message>
    <message>
        <source>Loop conditions</source>
        <translation>Schließbedingungen</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>Magnification</source>
        <translation>Vergrößerungsfunktion</translation>
    </message>
    <message>
        <source>Many masses in a row, joined by springs and dampers.</source>
        <translation>Viele Massen in einer Reihe, durch Federn und Dämpfer verbunden.</translation>
    </message>
    <message>
        <source>Marginally stable: some deviations neither grow nor die out.</source>
        <translation>Grenzstabil: Manche Abweichungen wachsen weder an, noch klingen sie ab.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Mass %1</source>
        <translation>Masse %1</translation>
    </message>
    <message>
        <source>Mass per length</source>
        <translation>Massenbelegung</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>Massen</translation>
    </message>
    <message>
        <source>Masses that are fixed to it.</source>
        <translation>Massen, die an ihm befestigt sind.</translation>
    </message>
    <message>
        <source>May use t and inputs.</source>
        <translation>Darf t und Eingänge verwenden.</translation>
    </message>
    <message>
        <source>May use t, inputs and any state.</source>
        <translation>Darf t, Eingänge und jeden Zustand enthalten.</translation>
    </message>
    <message>
        <source>Measure the length along this direction from +x. Without it, the length is the distance of the ends.</source>
        <translation>Die Länge wird in dieser Richtung gemessen, von +x aus gezählt. Ohne Angabe ist sie der Abstand der Enden.</translation>
    </message>
    <message>
        <source>Modal equations</source>
        <translation>Modale Gleichungen</translation>
    </message>
    <message>
        <source>Mode %1 has βL = %2.</source>
        <translation>Eigenform %1 hat βL = %2.</translation>
    </message>
    <message>
        <source>Mode %1 has βL = %2. The exact value is %3.</source>
        <translation>Eigenform %1 hat βL = %2. Der exakte Wert ist %3.</translation>
    </message>
    <message>
        <source>Mode shapes</source>
        <translation>Eigenformen</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Model files, or example:NAME (default: all examples)</source>
        <translation>Modelldateien oder example:NAME (Vorgabe: alle Beispiele)</translation>
    </message>
    <message>
        <source>Model seconds per second: below 1 is slow motion (default: 1)</source>
        <translation>Modellsekunden pro Sekunde: unter 1 ist Zeitlupe (Vorgabe: 1)</translation>
    </message>
    <message>
        <source>Model: '%1'</source>
        <translation>Modell: „%1“</translation>
    </message>
    <message>
        <source>Modes without damping</source>
        <translation>Eigenformen ohne Dämpfung</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Motor constant</source>
        <translation>Motorkonstante</translation>
    </message>
    <message>
        <source>Moving anchors</source>
        <translation>Bewegte Festpunkte</translation>
    </message>
    <message>
        <source>Multiplied out, the equations have too many terms to sort by parameter.</source>
        <translation>Ausmultipliziert haben die Gleichungen zu viele Terme, um sie nach Parametern zu ordnen.</translation>
    </message>
    <message>
        <source>Natural frequencies</source>
        <translation>Eigenfrequenzen</translation>
    </message>
    <message>
        <source>Natural frequency and damping</source>
        <translation>Eigenfrequenz und Dämpfung</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Nur mit</translation>
    </message>
    <message>
        <source>Newton–Euler</source>
        <translation>Newton–Euler</translation>
    </message>
    <message>
        <source>Newton’s route takes a pin’s force as given. Integrate Lagrange’s equations instead.</source>
        <translation>Der Weg nach Newton nimmt die Bolzenkraft als gegeben an. Integrieren Sie stattdessen die Lagrange-Gleichungen.</translation>
    </message>
    <message>
        <source>No closed form was found for the integral %1. The equations need only its derivative, which is the law:</source>
        <translation>Für das Integral %1 wurde keine geschlossene Form gefunden. Die Gleichungen brauchen nur seine Ableitung, also die Kennlinie:</translation>
    </message>
    <message>
        <source>No constraint force is left to find.</source>
        <translation>Es bleibt keine Zwangskraft zu bestimmen.</translation>
    </message>
    <message>
        <source>No equations can be shown: %1</source>
        <translation>Es lassen sich keine Gleichungen zeigen: %1</translation>
    </message>
    <message>
        <source>No factor k &gt; 0 makes the loop stable.</source>
        <translation>Kein Faktor k &gt; 0 macht den Kreis stabil.</translation>
    </message>
    <message>
        <source>No ground, in PNG, SVG and PDF</source>
        <translation>Kein Hintergrund, in PNG, SVG und PDF</translation>
    </message>
    <message>
        <source>No linear equations</source>
        <translation>Keine linearen Gleichungen</translation>
    </message>
    <message>
        <source>No linear ghost. %1</source>
        <translation>Kein linearer Schatten. %1</translation>
    </message>
    <message>
        <source>No lower limit if not given.</source>
        <translation>Ohne Angabe keine untere Grenze.</translation>
    </message>
    <message>
        <source>No small deviation grows, but the model is too large to tell whether all die out.</source>
        <translation>Keine kleine Abweichung wächst an, aber das Modell ist zu groß, um festzustellen, ob alle abklingen.</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Auf dem Datenträger ist kein Platz mehr</translation>
    </message>
    <message>
        <source>No state, since a coupling decides it: %1</source>
        <translation>Kein Zustand, da eine Kopplung ihn festlegt: %1</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>No support holds it, so all %1 rows and columns stay.</source>
        <translation>Kein Lager hält ihn, also bleiben alle %1 Zeilen und Spalten.</translation>
    </message>
    <message>
        <source>No upper limit if not given.</source>
        <translation>Ohne Angabe keine obere Grenze.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Normal force and friction over time</source>
        <translation>Normalkraft und Reibung über der Zeit</translation>
    </message>
    <message>
        <source>Normal force over time</source>
        <translation>Normalkraft über der Zeit</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Das ist kein Ordner</translation>
    </message>
    <message>
        <source>Not applied yet.</source>
        <translation>Noch nicht übernommen.</translation>
    </message>
    <message>
        <source>Not controllable: only %1 of %2 states can be steered.</source>
        <translation>Nicht steuerbar: Nur %1 von %2 Zuständen lassen sich beeinflussen.</translation>
    </message>
    <message>
        <source>Not observable: only %1 of %2 states can be inferred.</source>
        <translation>Nicht beobachtbar: Nur %1 von %2 Zuständen lassen sich rekonstruieren.</translation>
    </message>
    <message>
        <source>Nothing damps the small motion, so the damping ratio %1 is 0.</source>
        <translation>Nichts dämpft die kleinen Schwingungen, also ist der Dämpfungsgrad %1 gleich 0.</translation>
    </message>
    <message>
        <source>Nothing moves yet. Add a mass, a link, a chain or a rod to get equations.</source>
        <translation>Noch bewegt sich nichts. Fügen Sie eine Masse, einen Stab, eine Kette oder einen Wärmestab hinzu, um Gleichungen zu erhalten.</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>Observable: all %1 states can be inferred.</source>
        <translation>Beobachtbar: Alle %1 Zustände lassen sich rekonstruieren.</translation>
    </message>
    <message>
        <source>Octave and MATLAB cannot call a file named '%1'. Rename it to '%2'.</source>
        <translation>Octave und MATLAB können eine Datei namens „%1“ nicht aufrufen. Benennen Sie sie in „%2“ um.</translation>
    </message>
    <message>
        <source>Of a rope without pulleys, apart from what is wound on a drum. If not given, that with all coordinates 0.</source>
        <translation>Eines Seils ohne Rollen, ohne das auf eine Trommel Gewickelte. Ohne Angabe die Länge, wenn alle Koordinaten 0 sind.</translation>
    </message>
    <message>
        <source>Of cell i.</source>
        <translation>Von Zelle i.</translation>
    </message>
    <message>
        <source>Of damper i, beside spring i.</source>
        <translation>Von Dämpfer i, neben Feder i.</translation>
    </message>
    <message>
        <source>Of mass i.</source>
        <translation>Von Masse i.</translation>
    </message>
    <message>
        <source>Of spring i, which joins mass i to the one before.</source>
        <translation>Von Feder i, die Masse i mit der vorigen verbindet.</translation>
    </message>
    <message>
        <source>Of the armature.</source>
        <translation>Der Ankerwicklung.</translation>
    </message>
    <message>
        <source>Of the armature. With 0, the current follows at once.</source>
        <translation>Der Ankerwicklung. Bei 0 folgt der Strom sofort.</translation>
    </message>
    <message>
        <source>Of the circle about the first end, or how far before it the wall lies.</source>
        <translation>Des Kreises um das erste Ende, oder wie weit die Wand davor liegt.</translation>
    </message>
    <message>
        <source>Of the circle about the second end.</source>
        <translation>Des Kreises um das zweite Ende.</translation>
    </message>
    <message>
        <source>Of the cross-section.</source>
        <translation>Des Querschnitts.</translation>
    </message>
    <message>
        <source>Of the linear model's plots (default: the first)</source>
        <translation>Für die Diagramme des linearen Modells (Vorgabe: der erste)</translation>
    </message>
    <message>
        <source>Of the material.</source>
        <translation>Des Werkstoffs.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>On mass i; may use t and inputs.</source>
        <translation>Auf Masse i; darf t und Eingänge verwenden.</translation>
    </message>
    <message>
        <source>On the error's integral, which is a state.</source>
        <translation>Verstärkt das Integral der Regeldifferenz, das ein Zustand ist.</translation>
    </message>
    <message>
        <source>On the error.</source>
        <translation>Verstärkt die Regeldifferenz.</translation>
    </message>
    <message>
        <source>On the rate of the filtered error, which is a state.</source>
        <translation>Verstärkt die Ableitung der gefilterten Regeldifferenz, die ein Zustand ist.</translation>
    </message>
    <message>
        <source>One element</source>
        <translation>Ein Element</translation>
    </message>
    <message>
        <source>One more pole lies at %1.</source>
        <translation>Ein weiterer Pol liegt bei %1.</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Der Vorgang ist nicht erlaubt</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Oscilla: draw a dynamic system, watch it move, tweak it live.
Without a subcommand it opens the studio.</source>
        <translation>Oscilla: ein dynamisches System zeichnen, in Bewegung sehen und im Lauf verändern.
Ohne Unterbefehl öffnet sich das Studio.</translation>
    </message>
    <message>
        <source>Other parts exert the forces %1 at the places %2, for which Dirac’s function %3 stands.</source>
        <translation>Andere Bauteile üben an den Stellen %2 die Kräfte %1 aus, wofür die Dirac-Funktion %3 steht.</translation>
    </message>
    <message>
        <source>P,I,D (default: tuned)</source>
        <translation>P,I,D (Vorgabe: automatisch eingestellt)</translation>
    </message>
    <message>
        <source>Parabola</source>
        <translation>Parabel</translation>
    </message>
    <message>
        <source>Parameter equation</source>
        <translation>Parametergleichung</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Parameters, with standard errors</source>
        <translation>Parameter mit Standardfehlern</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Path in the plane</source>
        <translation>Bahn in der Ebene</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pendel</translation>
    </message>
    <message>
        <source>Pendulums and stability</source>
        <translation>Pendel und Stabilität</translation>
    </message>
    <message>
        <source>Perimeter</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Keine Berechtigung</translation>
    </message>
    <message>
        <source>Phase crossovers</source>
        <translation>Phasendurchtritte</translation>
    </message>
    <message>
        <source>Phase portrait</source>
        <translation>Phasenporträt</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Bolzen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Place %1, on ‘%2’:</source>
        <translation>Stelle %1, auf „%2“:</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Plant, linearised</source>
        <translation>Strecke, linearisiert</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Point masses</source>
        <translation>Punktmassen</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>Pole</translation>
    </message>
    <message>
        <source>Poles of the closed loop</source>
        <translation>Pole des geschlossenen Kreises</translation>
    </message>
    <message>
        <source>Poles of the observer</source>
        <translation>Pole des Beobachters</translation>
    </message>
    <message>
        <source>Position over time</source>
        <translation>Lage über der Zeit</translation>
    </message>
    <message>
        <source>Positionals</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Prescribes the motion of a sliding mass, a wheel or a link, with whatever force that takes.</source>
        <translation>Gibt die Bewegung einer geführten Masse, eines Rads oder eines Stabs vor, mit jeder dafür nötigen Kraft.</translation>
    </message>
    <message>
        <source>Print this help message and exit</source>
        <translation>Diese Hilfe anzeigen und beenden</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Messfühler</translation>
    </message>
    <message>
        <source>Products of the excitation and a deviation are dropped too, so parametric resonance does not show.</source>
        <translation>Auch Produkte aus Erregung und Abweichung entfallen, daher zeigt sich keine Parameterresonanz.</translation>
    </message>
    <message>
        <source>Profile along its length</source>
        <translation>Profil über der Länge</translation>
    </message>
    <message>
        <source>Proportional gain</source>
        <translation>P-Anteil</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>Puls</translation>
    </message>
    <message>
        <source>Pulses and zones</source>
        <translation>Pulse und Zonen</translation>
    </message>
    <message>
        <source>Put each root back into one of the equations. It gives the ratio of the two amplitudes in that mode:</source>
        <translation>Jede Wurzel wird in eine der Gleichungen eingesetzt. Das ergibt das Amplitudenverhältnis dieser Eigenform:</translation>
    </message>
    <message>
        <source>Put the accelerations of the centres into the balances that are left. The linear system is %1 × %1:</source>
        <translation>Setzt man die Schwerpunktbeschleunigungen in die übrigen Gleichungen ein, so bleibt ein lineares Gleichungssystem der Größe %1 × %1:</translation>
    </message>
    <message>
        <source>Put the derivatives together: one equation for each coordinate.</source>
        <translation>Die Ableitungen werden zusammengesetzt: eine Gleichung für jede Koordinate.</translation>
    </message>
    <message>
        <source>Put the key on pages of its own after the sheets</source>
        <translation>Die Lösungen auf eigenen Seiten an die Blätter anhängen</translation>
    </message>
    <message>
        <source>Python cannot import a file named '%1'. To import it, rename it to '%2'.</source>
        <translation>Python kann eine Datei namens „%1“ nicht importieren. Benennen Sie sie dafür in „%2“ um.</translation>
    </message>
    <message>
        <source>Question %1: %2</source>
        <translation>Frage %1: %2</translation>
    </message>
    <message>
        <source>R (default: as saved, or 1)</source>
        <translation>R (Vorgabe: wie gespeichert, sonst 1)</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>PFLICHT</translation>
    </message>
    <message>
        <source>RMS error from %1 s to %2 s, which was not fitted</source>
        <translation>Effektivwert des Fehlers von %1 s bis %2 s, wo nicht angepasst wurde</translation>
    </message>
    <message>
        <source>RMS residual from %1 s to %2 s</source>
        <translation>Effektivwert des Residuums von %1 s bis %2 s</translation>
    </message>
    <message>
        <source>Radiation</source>
        <translation>Strahlung</translation>
    </message>
    <message>
        <source>Radiation follows the law of Stefan and Boltzmann, whose constant is %1. Adding %2 turns °C into kelvin.</source>
        <translation>Die Strahlung folgt dem Gesetz von Stefan und Boltzmann mit der Konstanten %1. Die Addition von %2 rechnet °C in Kelvin um.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Änderungsrate</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Der Datenträger ist schreibgeschützt</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Zweipunktregler</translation>
    </message>
    <message>
        <source>Resistance</source>
        <translation>Widerstand</translation>
    </message>
    <message>
        <source>Rest angle</source>
        <translation>Ruhewinkel</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>Ruhelänge</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>Right end</source>
        <translation>Rechtes Ende</translation>
    </message>
    <message>
        <source>Rolling and sliding</source>
        <translation>Rollen und Gleiten</translation>
    </message>
    <message>
        <source>Rolling ties a wheel’s angle to its way, so the angle needs no coordinate of its own. Angles count anticlockwise.</source>
        <translation>Die Rollbedingung bindet den Winkel eines Rades an seinen Weg, sodass der Winkel keine eigene Koordinate braucht. Winkel zählen gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>Rope conditions</source>
        <translation>Seilbindungen</translation>
    </message>
    <message>
        <source>Ropes and mechanisms</source>
        <translation>Seile und Getriebe</translation>
    </message>
    <message>
        <source>Ropes, gears and drives decide these coordinates. Their formulas are put in already wherever they would occur below.</source>
        <translation>Seile, Getriebe und Antriebe legen diese Koordinaten fest. Ihre Formeln sind im Folgenden überall schon eingesetzt.</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Row by row, the equations fill three matrices. A mass feels only its neighbours, so these are banded.</source>
        <translation>Zeile für Zeile füllen die Gleichungen drei Matrizen. Da jede Masse nur ihre Nachbarn spürt, sind es Bandmatrizen.</translation>
    </message>
    <message>
        <source>Run a model and write its signals as CSV</source>
        <translation>Ein Modell simulieren und seine Signale als CSV schreiben</translation>
    </message>
    <message>
        <source>Run a model over a range of one or two parameters, on all cores</source>
        <translation>Ein Modell über den Bereich eines oder zweier Parameter simulieren, auf allen Kernen</translation>
    </message>
    <message>
        <source>Run with --help for more information.</source>
        <translation>Mehr dazu zeigt --help.</translation>
    </message>
    <message>
        <source>SEE ALSO</source>
        <translation>SIEHE AUCH</translation>
    </message>
    <message>
        <source>SUBCOMMAND</source>
        <translation>UNTERBEFEHL</translation>
    </message>
    <message>
        <source>SYNOPSIS</source>
        <translation>ÜBERSICHT</translation>
    </message>
    <message>
        <source>Sample time</source>
        <translation>Abtastzeit</translation>
    </message>
    <message>
        <source>Second radius</source>
        <translation>Zweiter Radius</translation>
    </message>
    <message>
        <source>Seconds between rows</source>
        <translation>Sekunden zwischen den Zeilen</translation>
    </message>
    <message>
        <source>Select two or more bodies, floors or walls that can meet and have no contact yet.</source>
        <translation>Wählen Sie mindestens zwei Körper, Böden oder Wände aus, die sich treffen können und noch keinen Kontakt haben.</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reihenschaltung</translation>
    </message>
    <message>
        <source>Set point minus measurement; may use any signals.</source>
        <translation>Sollwert minus Istwert; darf alle Signale verwenden.</translation>
    </message>
    <message>
        <source>Shaker</source>
        <translation>Erreger</translation>
    </message>
    <message>
        <source>Shakes an anchor: an earthquake, a road or a vibrating pivot.</source>
        <translation>Schüttelt einen Festpunkt: ein Erdbeben, eine Fahrbahn oder eine schwingende Aufhängung.</translation>
    </message>
    <message>
        <source>Sheet '%1'</source>
        <translation>Blatt „%1“</translation>
    </message>
    <message>
        <source>Show the equations beneath it</source>
        <translation>Die Gleichungen darunter zeigen</translation>
    </message>
    <message>
        <source>Show the model's plots beside it</source>
        <translation>Die Diagramme des Modells daneben zeigen</translation>
    </message>
    <message>
        <source>Show this many instants in one picture</source>
        <translation>So viele Zeitpunkte in einem Bild zeigen</translation>
    </message>
    <message>
        <source>Shown beside its values.</source>
        <translation>Steht neben den Werten.</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>Slack ropes</source>
        <translation>Schlaffe Seile</translation>
    </message>
    <message>
        <source>Sliding coefficient</source>
        <translation>Gleitreibwert</translation>
    </message>
    <message>
        <source>Sliding force</source>
        <translation>Gleitkraft</translation>
    </message>
    <message>
        <source>Sliding mass</source>
        <translation>Gleitstein</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Small motion</source>
        <translation>Kleine Schwingungen</translation>
    </message>
    <message>
        <source>Small motion cannot be derived: %1</source>
        <translation>Die kleinen Schwingungen lassen sich nicht herleiten: %1</translation>
    </message>
    <message>
        <source>Solve each mass’s force equations for the acceleration of its coordinates.</source>
        <translation>Die Kraftgleichungen jeder Masse werden nach der Beschleunigung ihrer Koordinaten aufgelöst.</translation>
    </message>
    <message>
        <source>Solve the moment equations for the angular accelerations, and each mass’s force equations for the acceleration of its coordinates.</source>
        <translation>Die Momentengleichungen werden nach den Winkelbeschleunigungen aufgelöst, die Kraftgleichungen jeder Masse nach der Beschleunigung ihrer Koordinaten.</translation>
    </message>
    <message>
        <source>Solve the moment equations for the angular accelerations.</source>
        <translation>Die Momentengleichungen werden nach den Winkelbeschleunigungen aufgelöst.</translation>
    </message>
    <message>
        <source>Solved for their rates, the equations make up a system of the first order.</source>
        <translation>Nach den Ableitungen aufgelöst, bilden die Gleichungen ein System erster Ordnung.</translation>
    </message>
    <message>
        <source>Solving for the motion</source>
        <translation>Auflösen nach der Bewegung</translation>
    </message>
    <message>
        <source>Some conditions follow from the others. Their multipliers are not unique: the least are shown.</source>
        <translation>Einige Bindungen folgen aus den übrigen. Ihre Multiplikatoren sind nicht eindeutig; gezeigt werden die kleinsten.</translation>
    </message>
    <message>
        <source>Some places over time</source>
        <translation>Einige Stellen über der Zeit</translation>
    </message>
    <message>
        <source>Some students get the same numbers, since the count of different variants is only %1. Vary more parameters, or in finer steps.</source>
        <translation>Manche Studierende erhalten dieselben Zahlen, denn die Anzahl verschiedener Varianten ist nur %1. Variieren Sie mehr Parameter oder in feineren Schritten.</translation>
    </message>
    <message>
        <source>Sorted by the accelerations, they take the form</source>
        <translation>Nach den Beschleunigungen geordnet, haben sie die Form</translation>
    </message>
    <message>
        <source>Space–time map</source>
        <translation>Ort-Zeit-Diagramm</translation>
    </message>
    <message>
        <source>Specific heat</source>
        <translation>Spez. Wärme</translation>
    </message>
    <message>
        <source>Speed over time</source>
        <translation>Drehzahl über der Zeit</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Springs and dampers one behind the other, with no mass between them. They carry one tension.</source>
        <translation>Federn und Dämpfer hintereinander, ohne Masse dazwischen. Alle tragen dieselbe Kraft.</translation>
    </message>
    <message>
        <source>Springs, dampers and forces act at single places. Each place has its deflection, which the modes give, and the sum of the upward forces there.</source>
        <translation>Federn, Dämpfer und Kräfte greifen an einzelnen Stellen an. Zu jeder Stelle gehören ihre Durchbiegung, die aus den Eigenformen folgt, und die Summe der Kräfte nach oben.</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Stabilität</translation>
    </message>
    <message>
        <source>Stable for %1.</source>
        <translation>Stabil für %1.</translation>
    </message>
    <message>
        <source>Stable: every small deviation dies out.</source>
        <translation>Stabil: Jede kleine Abweichung klingt ab.</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Glied %1</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Glieder</translation>
    </message>
    <message>
        <source>Stainless steel</source>
        <translation>Edelstahl</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfangswert</translation>
    </message>
    <message>
        <source>Start rate</source>
        <translation>Anfangsgeschw.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>State at %1 s</source>
        <translation>Zustand bei %1 s</translation>
    </message>
    <message>
        <source>State space</source>
        <translation>Zustandsraum</translation>
    </message>
    <message>
        <source>Static coefficient</source>
        <translation>Haftreibwert</translation>
    </message>
    <message>
        <source>Static force</source>
        <translation>Haftkraft</translation>
    </message>
    <message>
        <source>Steady state of %1</source>
        <translation>Stationärer Zustand von %1</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Stahl</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Step response</source>
        <translation>Sprungantwort</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifigkeit</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anschlag</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>Unterbefehle</translation>
    </message>
    <message>
        <source>Such as -2+-3i,-5 (default: the saved ones, or chosen to suit the model)</source>
        <translation>Etwa -2+-3i,-5 (Vorgabe: die gespeicherten, sonst passend zum Modell gewählt)</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Gleitsinus</translation>
    </message>
    <message>
        <source>SymPy applies Lagrange’s equation to each coordinate. The first ten are shown.</source>
        <translation>SymPy wendet die Lagrangesche Gleichung auf jede Koordinate an. Gezeigt werden die ersten zehn.</translation>
    </message>
    <message>
        <source>Table %1, from line %2</source>
        <translation>Tabelle %1, ab Zeile %2</translation>
    </message>
    <message>
        <source>Take the model as this step of its lesson sets it, from 1</source>
        <translation>Das Modell so nehmen, wie dieser Schritt seiner Lektion es einstellt, ab 1</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Temperature bounds of %1</source>
        <translation>Temperaturschranken von %1</translation>
    </message>
    <message>
        <source>Temperature over time</source>
        <translation>Temperatur über der Zeit</translation>
    </message>
    <message>
        <source>Tension per extension.</source>
        <translation>Zugkraft je Verlängerung.</translation>
    </message>
    <message>
        <source>Tension per rate of extension.</source>
        <translation>Zugkraft je Verlängerungsgeschwindigkeit.</translation>
    </message>
    <message>
        <source>That does not work: %1</source>
        <translation>Das geht nicht: %1</translation>
    </message>
    <message>
        <source>The PDF of the key (default: NAME-key.pdf beside the sheets)</source>
        <translation>Das PDF mit den Lösungen (Vorgabe: NAME-key.pdf neben den Blättern)</translation>
    </message>
    <message>
        <source>The acceleration of a body that rolls, is coupled, or has a curved or moving track stays an unknown.</source>
        <translation>Die Beschleunigung eines Körpers, der rollt, gekoppelt ist oder eine gekrümmte oder bewegte Bahn hat, bleibt eine Unbekannte.</translation>
    </message>
    <message>
        <source>The amplitudes of its modes are this name with 1, 2, … appended; its id and _ if not given.</source>
        <translation>Die Amplituden der Eigenformen heißen so, mit angehängter 1, 2, …; ohne Angabe die Kennung und _.</translation>
    </message>
    <message>
        <source>The anchor '%1' is held where it is at t = 0. Give its motion as an input to get the response to it.</source>
        <translation>Der Festpunkt „%1“ wird dort gehalten, wo er bei t = 0 ist. Geben Sie seine Bewegung als Eingang an, um die Antwort darauf zu erhalten.</translation>
    </message>
    <message>
        <source>The anchor ‘%1’ moves to the right by %2:</source>
        <translation>Der Festpunkt „%1“ bewegt sich um %2 nach rechts:</translation>
    </message>
    <message>
        <source>The anchor ‘%1’ moves up by %2:</source>
        <translation>Der Festpunkt „%1“ bewegt sich um %2 nach oben:</translation>
    </message>
    <message>
        <source>The anchors’ motion excites the model. Its terms go to the right side, and from here on they are part of %1.</source>
        <translation>Die Bewegung der Festpunkte erregt das Modell. Ihre Terme kommen auf die rechte Seite und gehören von hier an zu %1.</translation>
    </message>
    <message>
        <source>The angle from the downward vertical at which its coordinate is 0.</source>
        <translation>Der Winkel von der Senkrechten nach unten, bei dem seine Koordinate 0 ist.</translation>
    </message>
    <message>
        <source>The balances are linear in the constraint forces and the accelerations.</source>
        <translation>Die Gleichungen sind linear in den Zwangskräften und den Beschleunigungen.</translation>
    </message>
    <message>
        <source>The beam '%1' is reduced to %2 shapes, which stand for its elements up to about %3 Hz.</source>
        <translation>Der Balken „%1“ ist auf %2 Formen reduziert, die seine Elemente bis etwa %3 Hz wiedergeben.</translation>
    </message>
    <message>
        <source>The body against whose coordinate both are counted, as the arm of a planetary gear.</source>
        <translation>Der Körper, gegen dessen Koordinate beide gezählt werden, wie der Steg eines Planetengetriebes.</translation>
    </message>
    <message>
        <source>The body that carries it; the ground if not given.</source>
        <translation>Der tragende Körper; ohne Angabe die Umgebung.</translation>
    </message>
    <message>
        <source>The cells at the ends</source>
        <translation>Die Randzellen</translation>
    </message>
    <message>
        <source>The chain ‘%1’ has more than %2 masses, so only algorithmic modelling treats it.</source>
        <translation>Die Kette „%1“ hat mehr als %2 Massen und wird daher nur in der algorithmischen Modellbildung behandelt.</translation>
    </message>
    <message>
        <source>The chain, rod or beam of a profile or a map (default: the first)</source>
        <translation>Die Kette, der Wärmestab oder der Balken für profile und map (Vorgabe: das erste solche Bauteil)</translation>
    </message>
    <message>
        <source>The closed loop is on the edge of stability.</source>
        <translation>Der geschlossene Kreis liegt auf der Stabilitätsgrenze.</translation>
    </message>
    <message>
        <source>The closed loop is stable.</source>
        <translation>Der geschlossene Kreis ist stabil.</translation>
    </message>
    <message>
        <source>The closed loop is unstable, so these margins are no reserve.</source>
        <translation>Der geschlossene Kreis ist instabil, daher sind diese Abstände keine Reserve.</translation>
    </message>
    <message>
        <source>The column %1 holds what each cell gains from other parts, divided by its capacity.</source>
        <translation>Die Spalte %1 enthält, was jede Zelle von anderen Bauteilen erhält, geteilt durch ihre Wärmekapazität.</translation>
    </message>
    <message>
        <source>The column of times (default: guessed)</source>
        <translation>Die Zeitspalte (Vorgabe: wird erraten)</translation>
    </message>
    <message>
        <source>The column, by header or number, of a signal or input (repeatable; default: guessed)</source>
        <translation>Die Spalte eines Signals oder Eingangs, als Überschrift oder Nummer (wiederholbar; Vorgabe: wird erraten)</translation>
    </message>
    <message>
        <source>The columns after t (default: the state)</source>
        <translation>Die Spalten nach t (Vorgabe: der Zustand)</translation>
    </message>
    <message>
        <source>The conditions hold at all times, so their second derivatives are 0 too:</source>
        <translation>Die Bindungen gelten zu jeder Zeit, also verschwinden auch ihre zweiten Ableitungen:</translation>
    </message>
    <message>
        <source>The conditions of pins, ropes and closed contacts still hold, which ties the other deviations to the independent ones. Each equation is weighted by these ratios and all are added, so the changes of the multipliers drop out.</source>
        <translation>Die Bindungen der Bolzen, Seile und geschlossenen Kontakte gelten weiter; das bindet die übrigen Abweichungen an die unabhängigen. Die Gleichungen werden mit diesen Übersetzungen gewichtet und addiert, sodass die Änderungen der Multiplikatoren herausfallen.</translation>
    </message>
    <message>
        <source>The conductance from cell i to the ambient.</source>
        <translation>Der Leitwert von Zelle i zur Umgebung.</translation>
    </message>
    <message>
        <source>The constant terms cancel, since they are in equilibrium. What is left is linear:</source>
        <translation>Die konstanten Terme heben sich auf, weil sie im Gleichgewicht sind. Der Rest ist linear:</translation>
    </message>
    <message>
        <source>The contact '%1' is open, and is taken never to close.</source>
        <translation>Der Kontakt „%1“ ist offen; es wird angenommen, dass er sich nie schließt.</translation>
    </message>
    <message>
        <source>The contact '%1' is taken to stay closed and not to slip. The linear model holds while it pushes and its friction stays within the static limit.</source>
        <translation>Es wird angenommen, dass der Kontakt „%1“ geschlossen bleibt und haftet. Das lineare Modell gilt, solange er drückt und seine Reibung unter der Haftgrenze bleibt.</translation>
    </message>
    <message>
        <source>The contact '%1' is taken to stay closed. The linear model holds while it pushes.</source>
        <translation>Es wird angenommen, dass der Kontakt „%1“ geschlossen bleibt. Das lineare Modell gilt, solange er drückt.</translation>
    </message>
    <message>
        <source>The controller keeps its sample time, which these poles leave out. The margins count it.</source>
        <translation>Der Regler behält seine Abtastzeit, die diese Pole außer Acht lassen. Die Reserven rechnen sie ein.</translation>
    </message>
    <message>
        <source>The coordinate at t = 0.</source>
        <translation>Die Koordinate bei t = 0.</translation>
    </message>
    <message>
        <source>The coordinate's rate at t = 0.</source>
        <translation>Die Geschwindigkeit der Koordinate bei t = 0.</translation>
    </message>
    <message>
        <source>The coordinate; a link's angle against what it is hinged to. May use t and inputs.</source>
        <translation>Die Koordinate; bei einem Stab der Winkel gegen das, woran er gelagert ist. Darf t und Eingänge verwenden.</translation>
    </message>
    <message>
        <source>The coordinates %1 fix the position %2 and the velocity %3 of each centre of mass. A position is measured from the anchor that the body hangs from, or from where its mass is drawn, with %4 to the right and %5 up.</source>
        <translation>Die Koordinaten %1 legen die Lage %2 und die Geschwindigkeit %3 jedes Schwerpunkts fest. Eine Lage zählt vom Festpunkt aus, an dem der Körper hängt, oder von der gezeichneten Lage seiner Masse, mit %4 nach rechts und %5 nach oben.</translation>
    </message>
    <message>
        <source>The coordinates and their rates make up the state, which a solver can now integrate.</source>
        <translation>Die Koordinaten und ihre Geschwindigkeiten bilden den Zustand, der sich nun numerisch integrieren lässt.</translation>
    </message>
    <message>
        <source>The coordinates and their rates make up the state. At each instant a solver first finds the unknowns of the linear system, and then these rates.</source>
        <translation>Die Koordinaten und ihre Geschwindigkeiten bilden den Zustand. In jedem Zeitpunkt bestimmt der Löser erst die Unbekannten des linearen Gleichungssystems und dann diese Ableitungen.</translation>
    </message>
    <message>
        <source>The coordinates and their rates make up the state. Solving for the accelerations gives a system of the first order.</source>
        <translation>Die Koordinaten und ihre Geschwindigkeiten bilden den Zustand. Auflösen nach den Beschleunigungen ergibt ein System erster Ordnung.</translation>
    </message>
    <message>
        <source>The coordinates are 0 at the equilibrium, so they are the small deviations themselves.</source>
        <translation>Die Koordinaten sind in der Ruhelage 0, also sind sie selbst die kleinen Abweichungen.</translation>
    </message>
    <message>
        <source>The coordinates of the beam '%1' are the amplitudes of its modes. Their masses, stiffnesses and shapes are numbers here, which hold only for the present values of the parameters.</source>
        <translation>Die Koordinaten des Balkens „%1“ sind die Amplituden seiner Eigenformen. Deren Massen, Steifigkeiten und Verläufe sind hier Zahlen, die nur für die jetzigen Werte der Parameter gelten.</translation>
    </message>
    <message>
        <source>The current %1 of ‘%2’:</source>
        <translation>Der Strom %1 von „%2“:</translation>
    </message>
    <message>
        <source>The curved track on which a mass swings with one period, however far.</source>
        <translation>Die gekrümmte Führung, auf der eine Masse bei jedem Ausschlag mit derselben Periode schwingt.</translation>
    </message>
    <message>
        <source>The damping matrix is this times the stiffness matrix.</source>
        <translation>Die Dämpfungsmatrix ist die Steifigkeitsmatrix mal diesem Wert.</translation>
    </message>
    <message>
        <source>The damping ratio %1 compares the damping with the critical one.</source>
        <translation>Der Dämpfungsgrad %1 bezieht die Dämpfung auf die kritische.</translation>
    </message>
    <message>
        <source>The decimal mark (default: inferred)</source>
        <translation>Das Dezimalzeichen (Vorgabe: wird erkannt)</translation>
    </message>
    <message>
        <source>The deflection at t = 0; may use z.</source>
        <translation>Die Durchbiegung bei t = 0; darf z enthalten.</translation>
    </message>
    <message>
        <source>The density times the area; may use z.</source>
        <translation>Dichte mal Querschnittsfläche; darf z enthalten.</translation>
    </message>
    <message>
        <source>The diagonal of Q (default: as saved, or all 1)</source>
        <translation>Die Diagonale von Q (Vorgabe: wie gespeichert, sonst überall 1)</translation>
    </message>
    <message>
        <source>The differential equation of ‘%1’</source>
        <translation>Die Differentialgleichung von „%1“</translation>
    </message>
    <message>
        <source>The direction in which it rolls. The ground lies a quarter turn clockwise from it.</source>
        <translation>Die Richtung, in die es rollt. Die Unterlage liegt eine Vierteldrehung im Uhrzeigersinn davon.</translation>
    </message>
    <message>
        <source>The displacements and their rates make up the state. The mass matrix is diagonal, so its inverse divides each row by its mass.</source>
        <translation>Die Auslenkungen und ihre Geschwindigkeiten bilden den Zustand. Die Massenmatrix ist diagonal, ihre Inverse teilt also jede Zeile durch deren Masse.</translation>
    </message>
    <message>
        <source>The drive '%1' is taken to stand still where it is at t = 0. The centrifugal and Coriolis forces of its motion are left out.</source>
        <translation>Der Antrieb „%1“ gilt als stillstehend, wo er bei t = 0 ist. Flieh- und Corioliskräfte seiner Bewegung bleiben unberücksichtigt.</translation>
    </message>
    <message>
        <source>The drive '%1' keeps its speed. The equilibrium is a steady motion, shown as it is at t = 0, and the states count from that motion.</source>
        <translation>Der Antrieb „%1“ behält seine Geschwindigkeit. Die Ruhelage ist eine stationäre Bewegung, gezeigt wie bei t = 0, und die Zustände zählen von dieser Bewegung aus.</translation>
    </message>
    <message>
        <source>The drive ‘%1’ prescribes the motion:</source>
        <translation>Der Antrieb „%1“ gibt die Bewegung vor:</translation>
    </message>
    <message>
        <source>The drives keep their speeds, and all else rests on its carrier. In this steady motion, taken at the time 0, Lagrange’s equations reduce to:</source>
        <translation>Die Antriebe behalten ihre Geschwindigkeit, und alles andere ruht auf seinem Träger. In dieser stationären Bewegung, zur Zeit 0 betrachtet, vereinfachen sich die Lagrange-Gleichungen zu:</translation>
    </message>
    <message>
        <source>The drives leave nothing free to move, so there is no equation of motion. The route of Newton–Euler gives the forces that they must exert.</source>
        <translation>Die Antriebe lassen keinen Freiheitsgrad übrig, daher gibt es keine Bewegungsgleichung. Der Weg nach Newton–Euler liefert die Kräfte, die sie aufbringen müssen.</translation>
    </message>
    <message>
        <source>The drives prescribe:</source>
        <translation>Die Antriebe geben vor:</translation>
    </message>
    <message>
        <source>The drives run now. Their motion need not be small, and is put in as it is:</source>
        <translation>Nun laufen die Antriebe. Ihre Bewegung muss nicht klein sein und wird unverändert eingesetzt:</translation>
    </message>
    <message>
        <source>The emissivity times the area.</source>
        <translation>Emissionsgrad mal Fläche.</translation>
    </message>
    <message>
        <source>The energy of bending gives its stiffness matrix, and the kinetic energy its consistent mass matrix. The integrals run over the element.</source>
        <translation>Die Biegeenergie liefert seine Steifigkeitsmatrix und die kinetische Energie seine konsistente Massenmatrix. Integriert wird über das Element.</translation>
    </message>
    <message>
        <source>The equation of one mass of ‘%1’</source>
        <translation>Die Gleichung einer Masse von „%1“</translation>
    </message>
    <message>
        <source>The equations are left out: %1</source>
        <translation>Die Gleichungen entfallen: %1</translation>
    </message>
    <message>
        <source>The equations are linear already, so nothing is neglected.</source>
        <translation>Die Gleichungen sind schon linear, also wird nichts vernachlässigt.</translation>
    </message>
    <message>
        <source>The equations are linear in the highest derivatives, and `rhs` solves them at each instant. A product with a step function is 0 while the step is, even if the rest has no value.</source>
        <translation>Die Gleichungen sind linear in den höchsten Ableitungen, und `rhs` löst sie zu jedem Zeitpunkt. Ein Produkt mit einer Sprungfunktion ist 0, solange diese 0 ist, auch wenn der Rest keinen Wert hat.</translation>
    </message>
    <message>
        <source>The equations are linear in the parameters: a regressor matrix %1 of measured signals times the parameter vector %2, which least squares can then find.</source>
        <translation>Die Gleichungen sind linear in den Parametern: eine Regressormatrix %1 aus gemessenen Signalen mal dem Parametervektor %2, den die Methode der kleinsten Quadrate dann liefert.</translation>
    </message>
    <message>
        <source>The equations hold no parameter, so there is nothing to identify. Give a mass or a stiffness a name to make it one.</source>
        <translation>Die Gleichungen enthalten keinen Parameter, es gibt also nichts zu identifizieren. Geben Sie einer Masse oder Steifigkeit einen Namen, damit sie zum Parameter wird.</translation>
    </message>
    <message>
        <source>The equations of motion hold in all of the cases above.</source>
        <translation>Die Bewegungsgleichungen gelten in allen obigen Fällen.</translation>
    </message>
    <message>
        <source>The equations return once this is mended: %1</source>
        <translation>Die Gleichungen erscheinen wieder, sobald dies behoben ist: %1</translation>
    </message>
    <message>
        <source>The equilibrium is a singular pose, where the linear model has more freedoms than the mechanism.</source>
        <translation>Die Ruhelage ist eine singuläre Lage, in der das lineare Modell mehr Freiheitsgrade hat als der Mechanismus.</translation>
    </message>
    <message>
        <source>The equilibrium is not unique: it can be shifted freely in %1 ways. This is the nearest.</source>
        <translation>Die Ruhelage ist nicht eindeutig: Sie lässt sich in %1 Richtungen frei verschieben. Dies ist die nächstgelegene.</translation>
    </message>
    <message>
        <source>The equilibrium is not unique: it can be shifted freely. This is the nearest.</source>
        <translation>Die Ruhelage ist nicht eindeutig: Sie lässt sich frei verschieben. Dies ist die nächstgelegene.</translation>
    </message>
    <message>
        <source>The equilibrium is stable if no solution of the linear equations grows.</source>
        <translation>Die Ruhelage ist stabil, wenn keine Lösung der linearen Gleichungen anwächst.</translation>
    </message>
    <message>
        <source>The equilibrium is stable if the stiffness is positive and the damping is not negative:</source>
        <translation>Die Ruhelage ist stabil, wenn die Steifigkeit positiv und die Dämpfung nicht negativ ist:</translation>
    </message>
    <message>
        <source>The equilibrium is stable if the stiffness matrix is positive definite and the damping feeds no energy in:</source>
        <translation>Die Ruhelage ist stabil, wenn die Steifigkeitsmatrix positiv definit ist und die Dämpfung keine Energie zuführt:</translation>
    </message>
    <message>
        <source>The equilibrium is unstable, so a driven run does not settle to this response.</source>
        <translation>Die Ruhelage ist instabil, daher schwingt ein angeregter Lauf nicht auf diese Antwort ein.</translation>
    </message>
    <message>
        <source>The equilibrium is unstable. A deviation grows with the time constant</source>
        <translation>Die Ruhelage ist instabil. Eine Abweichung wächst mit der Zeitkonstanten</translation>
    </message>
    <message>
        <source>The equilibrium is:</source>
        <translation>Die Ruhelage ist:</translation>
    </message>
    <message>
        <source>The example to print</source>
        <translation>Das auszugebende Beispiel</translation>
    </message>
    <message>
        <source>The first and the last cell have a neighbour on one side only. On the other, the condition at that end takes its place.</source>
        <translation>Die erste und die letzte Zelle haben nur auf einer Seite einen Nachbarn. Auf der anderen tritt die Randbedingung an seine Stelle.</translation>
    </message>
    <message>
        <source>The first and the last mass are tied to walls, which do not move:</source>
        <translation>Die erste und die letzte Masse sind an ruhende Wände gefesselt:</translation>
    </message>
    <message>
        <source>The first body's coordinate over the second's. It is negative for two wheels that mesh outside.</source>
        <translation>Die Koordinate des ersten Körpers geteilt durch die des zweiten. Bei Außenverzahnung ist sie negativ.</translation>
    </message>
    <message>
        <source>The first mass is tied to the wall, and the last has nothing behind it:</source>
        <translation>Die erste Masse ist an die Wand gefesselt, und hinter der letzten folgt nichts:</translation>
    </message>
    <message>
        <source>The flow per difference of temperature.</source>
        <translation>Der Wärmestrom je Temperaturdifferenz.</translation>
    </message>
    <message>
        <source>The following argument was not expected: %1</source>
        <translation>Dieses Argument wurde nicht erwartet: %1</translation>
    </message>
    <message>
        <source>The following arguments were not expected: %1</source>
        <translation>Diese Argumente wurden nicht erwartet: %1</translation>
    </message>
    <message>
        <source>The forces that keep the kinematic relations do no work in these coordinates, so they drop out.</source>
        <translation>Die Zwangskräfte der kinematischen Beziehungen leisten in diesen Koordinaten keine virtuelle Arbeit und fallen daher heraus.</translation>
    </message>
    <message>
        <source>The four boundary conditions leave a shape other than 0 only if</source>
        <translation>Die vier Randbedingungen lassen nur dann eine von 0 verschiedene Form zu, wenn gilt:</translation>
    </message>
    <message>
        <source>The free-body diagram in place of the model</source>
        <translation>Das Freikörperbild anstelle des Modells</translation>
    </message>
    <message>
        <source>The freedoms that are left make up %1. A force is shared among the nodes of its element by the same cubics:</source>
        <translation>Die übrigen Freiheitsgrade bilden %1. Eine Kraft verteilt sich mit denselben Polynomen auf die Knoten ihres Elements:</translation>
    </message>
    <message>
        <source>The freedoms that are left make up %1:</source>
        <translation>Die übrigen Freiheitsgrade bilden %1:</translation>
    </message>
    <message>
        <source>The frequency equation</source>
        <translation>Die Frequenzgleichung</translation>
    </message>
    <message>
        <source>The friction '%1' is left out, since it has no slope. The linear model holds only for loads far above its static force.</source>
        <translation>Die Reibung „%1“ entfällt, da sie keine Steigung hat. Das lineare Modell gilt nur für Lasten weit über ihrer Haftkraft.</translation>
    </message>
    <message>
        <source>The friction over the size of the normal force.</source>
        <translation>Die Reibkraft, geteilt durch den Betrag der Normalkraft.</translation>
    </message>
    <message>
        <source>The friction ‘%1’ opposes sliding. At rest it is whatever keeps the body so, up to its static limit:</source>
        <translation>Die Reibung „%1“ wirkt dem Gleiten entgegen. In Ruhe ist sie gerade so groß, dass der Körper haftet, höchstens bis zur Haftgrenze:</translation>
    </message>
    <message>
        <source>The friction ‘%1’ opposes the sliding of two bodies on each other. While they move as one, it is whatever keeps them so, up to its static limit:</source>
        <translation>Die Reibung „%1“ wirkt dem Gleiten zweier Körper aufeinander entgegen. Solange sie sich gemeinsam bewegen, ist sie so groß wie dafür nötig, bis zu ihrer Haftgrenze:</translation>
    </message>
    <message>
        <source>The gain may change by a factor from %1 to %2.</source>
        <translation>Die Verstärkung darf sich um einen Faktor von %1 bis %2 ändern.</translation>
    </message>
    <message>
        <source>The gain may change by any factor above %1.</source>
        <translation>Die Verstärkung darf sich um jeden Faktor über %1 ändern.</translation>
    </message>
    <message>
        <source>The gain may change by any factor below %1.</source>
        <translation>Die Verstärkung darf sich um jeden Faktor unter %1 ändern.</translation>
    </message>
    <message>
        <source>The gain may change by any factor.</source>
        <translation>Die Verstärkung darf sich um jeden Faktor ändern.</translation>
    </message>
    <message>
        <source>The gain's upper limit is set near the sampling rate, and may be much lower.</source>
        <translation>Die obere Grenze der Verstärkung entsteht nahe der Abtastfrequenz und kann viel niedriger liegen.</translation>
    </message>
    <message>
        <source>The gap %1 between two surfaces cannot fall below 0. Their normal force %2 only pushes, and acts only while they touch.</source>
        <translation>Der Abstand %1 zweier Oberflächen kann nicht unter 0 fallen. Ihre Normalkraft %2 drückt nur, und sie wirkt nur, solange sie sich berühren.</translation>
    </message>
    <message>
        <source>The gear ‘%1’ keeps its ratio:</source>
        <translation>Das Getriebe „%1“ hält seine Übersetzung ein:</translation>
    </message>
    <message>
        <source>The ground keeps a wheel from slipping with the static friction %1, where they touch.</source>
        <translation>Der Boden hindert ein Rad im Berührpunkt mit der Haftkraft %1 am Gleiten.</translation>
    </message>
    <message>
        <source>The ground of a wheel is straight or a circle. Select it to change the radius.</source>
        <translation>Der Boden eines Rades ist gerade oder ein Kreis. Wählen Sie es aus, um den Radius zu ändern.</translation>
    </message>
    <message>
        <source>The heading of its index</source>
        <translation>Die Überschrift ihrer Übersicht</translation>
    </message>
    <message>
        <source>The heat balance of one cell of ‘%1’</source>
        <translation>Die Wärmebilanz einer Zelle von „%1“</translation>
    </message>
    <message>
        <source>The heat fed into cell i; may use t, inputs and any state.</source>
        <translation>Die der Zelle i zugeführte Wärme; darf t, Eingänge und jeden Zustand enthalten.</translation>
    </message>
    <message>
        <source>The heat fed into it; may use t, inputs and any state.</source>
        <translation>Die zugeführte Wärme; darf t, Eingänge und jeden Zustand enthalten.</translation>
    </message>
    <message>
        <source>The heat mass ‘%1’, with the temperature %2:</source>
        <translation>Die Wärmekapazität „%1“ mit der Temperatur %2:</translation>
    </message>
    <message>
        <source>The heat mass, or the place on a rod, that gets what it dissipates.</source>
        <translation>Die Wärmekapazität oder die Stelle auf einem Wärmestab, die die Verlustleistung erhält.</translation>
    </message>
    <message>
        <source>The heat that a body stores is the sum of all that flows into it: its heating, what each conductor brings, and the power that dampers and friction take from the motion.</source>
        <translation>Die Wärme, die ein Körper speichert, ist die Summe aller Zuflüsse: seine Heizleistung, was jeder Wärmeleiter bringt, und die Leistung, die Dämpfer und Reibung der Bewegung entziehen.</translation>
    </message>
    <message>
        <source>The heat that a cell stores is what flows in from the left, less what flows on to the right and what is lost to the surroundings.</source>
        <translation>Eine Zelle speichert die Wärme, die von links zufließt, abzüglich dessen, was nach rechts weiterfließt und was an die Umgebung verloren geht.</translation>
    </message>
    <message>
        <source>The heat that a cell stores is what flows in from the left, less what flows on to the right.</source>
        <translation>Eine Zelle speichert die Wärme, die von links zufließt, abzüglich dessen, was nach rechts weiterfließt.</translation>
    </message>
    <message>
        <source>The heat that warms it by one kelvin.</source>
        <translation>Die Wärme für eine Erwärmung um ein Kelvin.</translation>
    </message>
    <message>
        <source>The horizontal and vertical sides of the lever arms come up again and again, so they get short names.</source>
        <translation>Die waagerechten und senkrechten Anteile der Hebelarme kommen immer wieder vor und erhalten daher kurze Namen.</translation>
    </message>
    <message>
        <source>The impulses %1 of the pins and ropes keep the rates of their conditions at 0.</source>
        <translation>Die Kraftstöße %1 der Bolzen und Seile halten die Zeitableitungen ihrer Bindungen bei 0.</translation>
    </message>
    <message>
        <source>The independent coordinates are: %1. The others follow from the constraints.</source>
        <translation>Die unabhängigen Koordinaten sind: %1. Die übrigen folgen aus den Bindungen.</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>Der Eingang</translation>
    </message>
    <message>
        <source>The input does not reach this output.</source>
        <translation>Der Eingang wirkt nicht auf diesen Ausgang.</translation>
    </message>
    <message>
        <source>The input is kept within its limits, and the integral does not wind up there.</source>
        <translation>Der Eingang bleibt in seinen Grenzen, und das Integral läuft dort nicht weiter auf.</translation>
    </message>
    <message>
        <source>The input is kept within its limits.</source>
        <translation>Der Eingang bleibt in seinen Grenzen.</translation>
    </message>
    <message>
        <source>The input never exceeds this; no limit if not given.</source>
        <translation>Die Stellgröße steigt nie darüber; ohne Angabe unbegrenzt.</translation>
    </message>
    <message>
        <source>The input never falls below this; minus the limit if not given.</source>
        <translation>Die Stellgröße fällt nie darunter; ohne Angabe die negative Obergrenze.</translation>
    </message>
    <message>
        <source>The input that it adds to.</source>
        <translation>Der Eingang, zu dem der Regler addiert.</translation>
    </message>
    <message>
        <source>The input to drive</source>
        <translation>Der Eingang, der als Stellgröße dient</translation>
    </message>
    <message>
        <source>The inputs enter linearly, so the right side splits into a drift and an input term, where %1 now stands for the input matrix:</source>
        <translation>Die Eingänge gehen linear ein. Die rechte Seite zerfällt daher in einen Drift- und einen Eingangsterm, wobei %1 nun die Eingangsmatrix bezeichnet:</translation>
    </message>
    <message>
        <source>The inputs enter nonlinearly, so they cannot be split off.</source>
        <translation>Die Eingänge gehen nichtlinear ein und lassen sich daher nicht abspalten.</translation>
    </message>
    <message>
        <source>The instant of a still picture, in seconds</source>
        <translation>Der Zeitpunkt eines Standbilds, in Sekunden</translation>
    </message>
    <message>
        <source>The key is in %1.</source>
        <translation>Die Lösungen stehen in %1.</translation>
    </message>
    <message>
        <source>The language of text for people (default: the system's)</source>
        <translation>Die Sprache der Texte für Menschen (Vorgabe: die des Systems)</translation>
    </message>
    <message>
        <source>The largest magnitude of the input, for --format model</source>
        <translation>Der größte Betrag der Stellgröße, für --format model</translation>
    </message>
    <message>
        <source>The last number is the preload with which the balanced beam holds up what hangs there.</source>
        <translation>Die letzte Zahl ist die Vorspannung, mit der der Balken im Gleichgewicht trägt, was dort hängt.</translation>
    </message>
    <message>
        <source>The lecture pack: report, video, web page, figures, LaTeX and model</source>
        <translation>Das Vorlesungspaket: Bericht, Video, Webseite, Abbildungen, LaTeX und Modell</translation>
    </message>
    <message>
        <source>The left end is clamped, so it has no deflection and no slope:</source>
        <translation>Das linke Ende ist eingespannt, hat also weder Durchbiegung noch Neigung:</translation>
    </message>
    <message>
        <source>The left end is free, so it has no bending moment and no shear force:</source>
        <translation>Das linke Ende ist frei, hat also weder Biegemoment noch Querkraft:</translation>
    </message>
    <message>
        <source>The left end is pinned, so it has no deflection and no bending moment:</source>
        <translation>Das linke Ende ist gelenkig gelagert, hat also weder Durchbiegung noch Biegemoment:</translation>
    </message>
    <message>
        <source>The left side is linear, with constant matrices; the multipliers and the forces that go by cases on the right need not be:</source>
        <translation>Die linke Seite ist linear, mit konstanten Matrizen; die Multiplikatoren und die Kräfte mit Fallunterscheidung auf der rechten müssen es nicht sein:</translation>
    </message>
    <message>
        <source>The level repeats at this distance: with --trigger t, a stroboscope</source>
        <translation>Die Schwelle wiederholt sich in diesem Abstand: mit --trigger t ein Stroboskop</translation>
    </message>
    <message>
        <source>The link that it turns, against what that is hinged to.</source>
        <translation>Der Stab, den er dreht, gegenüber dem Körper, an dem dieser gelagert ist.</translation>
    </message>
    <message>
        <source>The live page's sliders (default: those that the model presents)</source>
        <translation>Die Schieber der Live-Seite (Vorgabe: die, die das Modell präsentiert)</translation>
    </message>
    <message>
        <source>The locus ends at k = %1, where a pole passes through infinity.</source>
        <translation>Die Wurzelortskurve endet bei k = %1, wo ein Pol durchs Unendliche läuft.</translation>
    </message>
    <message>
        <source>The locus leaves out the hold's delay, which the margins count.</source>
        <translation>Die Wurzelortskurve lässt die Totzeit des Halteglieds weg; die Reserven rechnen sie ein.</translation>
    </message>
    <message>
        <source>The loop of the model's saved design, in place of its controller</source>
        <translation>Der Regelkreis mit dem gespeicherten Entwurf des Modells statt mit seinem Regler</translation>
    </message>
    <message>
        <source>The loop's poles and zeros are inexact, so a crossover may be wrong or missing.</source>
        <translation>Die Pole und Nullstellen des Kreises sind ungenau, daher kann ein Durchtritt falsch sein oder fehlen.</translation>
    </message>
    <message>
        <source>The lowest modes are kept, and a static shape for each place with a force: %1 shapes in all. The model names the first amplitude ‘%2’.</source>
        <translation>Behalten werden die untersten Eigenformen und eine statische Biegelinie für jede Stelle mit einer Kraft: zusammen %1 Formen. Im Modell heißt die erste Amplitude „%2“.</translation>
    </message>
    <message>
        <source>The margins count the hold as a delay of half a sample, %1 s.</source>
        <translation>Die Reserven rechnen das Halteglied als Totzeit von einer halben Abtastzeit, %1 s.</translation>
    </message>
    <message>
        <source>The mass matrix %1 is not the model’s own %2.</source>
        <translation>Die Massenmatrix %1 ist nicht die Größe %2 des Modells.</translation>
    </message>
    <message>
        <source>The measured inputs follow their formulas instead.</source>
        <translation>Die gemessenen Eingänge folgen stattdessen ihren Formeln.</translation>
    </message>
    <message>
        <source>The mode at s = %1 grows, and lies outside the loop, where no gain moves it.</source>
        <translation>Die Eigenbewegung bei s = %1 klingt auf und liegt außerhalb des Kreises, wo keine Verstärkung sie verschiebt.</translation>
    </message>
    <message>
        <source>The mode at s = %1 lies outside the loop. It does not die out, and is left out of the verdict.</source>
        <translation>Die Eigenbewegung bei s = %1 liegt außerhalb des Kreises. Sie klingt nicht ab und zählt für das Urteil nicht.</translation>
    </message>
    <message>
        <source>The model does not come to rest at its set point, as when a speed is held. This is for the loop at a standstill, which may differ unless the plant is linear.</source>
        <translation>Das Modell kommt an seinem Sollwert nicht zur Ruhe, etwa weil eine Drehzahl gehalten wird. Dies gilt für den Kreis im Stillstand, der bei einer nichtlinearen Strecke abweichen kann.</translation>
    </message>
    <message>
        <source>The model gives the rates of these states itself.</source>
        <translation>Die Ableitungen dieser Zustände gibt das Modell selbst an.</translation>
    </message>
    <message>
        <source>The model is badly scaled: beside its fastest modes, rounding leaves the slowest only a few right digits.</source>
        <translation>Das Modell ist schlecht skaliert: Neben seinen schnellsten Eigenbewegungen lässt die Rundung den langsamsten nur wenige richtige Stellen.</translation>
    </message>
    <message>
        <source>The model is large, so only the lowest %1 of its %2 modes are given.</source>
        <translation>Das Modell ist groß, daher werden nur die niedrigsten %1 seiner %2 Eigenformen angegeben.</translation>
    </message>
    <message>
        <source>The model is large, so the phase may be off by whole turns.</source>
        <translation>Das Modell ist groß, daher kann die Phase um ganze Umdrehungen abweichen.</translation>
    </message>
    <message>
        <source>The model is linear, so constant matrices describe it:</source>
        <translation>Das Modell ist linear und wird daher durch konstante Matrizen beschrieben:</translation>
    </message>
    <message>
        <source>The model is linear, with a constant mass, damping and stiffness matrix:</source>
        <translation>Das Modell ist linear, mit konstanter Massen-, Dämpfungs- und Steifigkeitsmatrix:</translation>
    </message>
    <message>
        <source>The model is too large to follow its fast motion for so long. From t = %1 s on that motion is left out, and the response may be far off. Choose a shorter duration.</source>
        <translation>Das Modell ist zu groß, um seiner schnellen Bewegung so lange zu folgen. Ab t = %1 s wird diese Bewegung weggelassen, und die Antwort kann stark abweichen. Wählen Sie eine kürzere Dauer.</translation>
    </message>
    <message>
        <source>The model is too large to tell whether it is stable.</source>
        <translation>Das Modell ist zu groß, um festzustellen, ob es stabil ist.</translation>
    </message>
    <message>
        <source>The model's other controllers are left out of this diagram.</source>
        <translation>Die übrigen Regler des Modells fehlen in diesem Schaltbild.</translation>
    </message>
    <message>
        <source>The most that friction holds at rest, over the normal force; the sliding coefficient if not given.</source>
        <translation>Die größte Haftkraft, geteilt durch die Normalkraft; ohne Angabe der Gleitreibwert.</translation>
    </message>
    <message>
        <source>The most that it holds at rest; the sliding force if not given.</source>
        <translation>Die größte Kraft beim Haften; ohne Angabe die Gleitkraft.</translation>
    </message>
    <message>
        <source>The motion of the drives is taken to be small too:</source>
        <translation>Auch die Bewegung der Antriebe gilt als klein:</translation>
    </message>
    <message>
        <source>The motor ‘%1’ has no inductance, so its current %2 follows at once and is no state:</source>
        <translation>Der Motor „%1“ hat keine Induktivität, sein Strom %2 folgt also sofort und ist kein Zustand:</translation>
    </message>
    <message>
        <source>The multipliers act on the coordinates through the transpose of this Jacobian matrix:</source>
        <translation>Die Multiplikatoren wirken über die Transponierte dieser Jacobi-Matrix auf die Koordinaten:</translation>
    </message>
    <message>
        <source>The multipliers and the forces that go by cases count among them.</source>
        <translation>Die Multiplikatoren und die Kräfte mit Fallunterscheidung zählen dazu.</translation>
    </message>
    <message>
        <source>The name of its coordinate; without one, the id.</source>
        <translation>Der Name der Koordinate; ohne Angabe die Kennung.</translation>
    </message>
    <message>
        <source>The name of its temperature; its id if not given.</source>
        <translation>Der Name der Temperatur; ohne Angabe die Kennung.</translation>
    </message>
    <message>
        <source>The natural modes of these matrices are orthogonal in both. Scaled to a peak near 1, they have the modal masses %1, and their amplitudes %2 are the beam’s coordinates.</source>
        <translation>Die Eigenformen dieser Matrizen sind bezüglich beider orthogonal. Auf einen Größtwert nahe 1 normiert, haben sie die modalen Massen %1, und ihre Amplituden %2 sind die Koordinaten des Balkens.</translation>
    </message>
    <message>
        <source>The normal force %1 of the track is an unknown of Newton–Euler’s linear system.</source>
        <translation>Die Normalkraft %1 der Führung ist eine Unbekannte des linearen Gleichungssystems nach Newton–Euler.</translation>
    </message>
    <message>
        <source>The normal force follows from the balance across the track, of the body and all that it carries:</source>
        <translation>Die Normalkraft folgt aus dem Schwerpunktsatz quer zur Führung, für den Körper und alles, was er trägt:</translation>
    </message>
    <message>
        <source>The normal force of a curved track is at a right angle to its tangent, which has the angle:</source>
        <translation>Die Normalkraft einer gekrümmten Führung steht senkrecht auf ihrer Tangente. Deren Winkel ist:</translation>
    </message>
    <message>
        <source>The open loop has %1 unstable poles.</source>
        <translation>Der offene Kreis hat %1 instabile Pole.</translation>
    </message>
    <message>
        <source>The open loop has an unstable pole.</source>
        <translation>Der offene Kreis hat einen instabilen Pol.</translation>
    </message>
    <message>
        <source>The other roots are complex: their modes merge into flutter.</source>
        <translation>Die übrigen Wurzeln sind komplex: Ihre Eigenformen verschmelzen zum Flattern.</translation>
    </message>
    <message>
        <source>The output %1 is left out below: it has no constant row in this state.</source>
        <translation>Der Ausgang %1 entfällt im Folgenden: Er hat für diesen Zustand keine konstante Zeile.</translation>
    </message>
    <message>
        <source>The output would stay still, so the trial starts with each coordinate and temperature %1 higher.</source>
        <translation>Der Ausgang bliebe in Ruhe, daher beginnt der Probelauf mit um %1 höheren Koordinaten und Temperaturen.</translation>
    </message>
    <message>
        <source>The parameters themselves enter nonlinearly, but groups of them enter linearly. The fewest such groups, here %1, make up %2 and are all that measurements can identify. The regressor matrix %3 holds measured signals only.</source>
        <translation>Die Parameter selbst gehen nichtlinear ein, Gruppen von ihnen aber linear. Die kleinste Zahl solcher Gruppen, hier %1, bildet %2; nur sie lassen sich aus Messungen identifizieren. Die Regressormatrix %3 enthält nur gemessene Signale.</translation>
    </message>
    <message>
        <source>The parameters to fit</source>
        <translation>Die anzupassenden Parameter</translation>
    </message>
    <message>
        <source>The phase margin is %1°, and the delay margin %2 s.</source>
        <translation>Die Phasenreserve beträgt %1°, die Totzeitreserve %2 s.</translation>
    </message>
    <message>
        <source>The plant is shown without a linear model: %1</source>
        <translation>Die Strecke ist ohne lineares Modell dargestellt: %1</translation>
    </message>
    <message>
        <source>The point it hangs from.</source>
        <translation>Der Punkt, an dem der Stab hängt.</translation>
    </message>
    <message>
        <source>The points and circles that it passes, from its first end to its last.</source>
        <translation>Die Punkte und Kreise, die es passiert, vom ersten bis zum letzten Ende.</translation>
    </message>
    <message>
        <source>The positions, velocities and accelerations of the centres, in the minimal coordinates:</source>
        <translation>Lagen, Geschwindigkeiten und Beschleunigungen der Schwerpunkte in Minimalkoordinaten:</translation>
    </message>
    <message>
        <source>The power that a damper or friction takes from the motion is its force times its speed. It enters the heat balance of a rod’s cell.</source>
        <translation>Die Leistung, die ein Dämpfer oder die Reibung der Bewegung entzieht, ist Kraft mal Geschwindigkeit. Sie geht in die Wärmebilanz einer Zelle des Wärmestabs ein.</translation>
    </message>
    <message>
        <source>The preloads of the springs are numbers here, which hold only for the present values of the parameters.</source>
        <translation>Die Vorspannungen der Federn sind hier Zahlen, die nur für die jetzigen Werte der Parameter gelten.</translation>
    </message>
    <message>
        <source>The prescribed motion excites the model. Its terms go to the right side, and from here on they are part of %1.</source>
        <translation>Die vorgegebene Bewegung erregt das Modell. Ihre Terme kommen auf die rechte Seite und gehören von hier an zu %1.</translation>
    </message>
    <message>
        <source>The program that encodes videos, in place of ffmpeg.</source>
        <translation>Das Programm, das anstelle von ffmpeg Videos kodiert.</translation>
    </message>
    <message>
        <source>The rate of %1 has a kink or a jump at the equilibrium, which the linear model does not follow.</source>
        <translation>Die Ableitung von %1 hat in der Ruhelage einen Knick oder Sprung, dem das lineare Modell nicht folgt.</translation>
    </message>
    <message>
        <source>The rate of a temperature is its heat balance, divided by the capacity. That of a motor’s current follows from Kirchhoff’s voltage law, and that of a stretch from the balance of forces at a point without mass.</source>
        <translation>Die Ableitung einer Temperatur ist ihre Wärmebilanz, geteilt durch die Wärmekapazität. Die eines Motorstroms folgt aus der Maschenregel, die einer Dehnung aus dem Kräftegleichgewicht an einem masselosen Punkt.</translation>
    </message>
    <message>
        <source>The relay controller ‘%1’</source>
        <translation>Der Zweipunktregler „%1“</translation>
    </message>
    <message>
        <source>The relay keeps its value %1 until the error leaves the band on the other side. It starts on if the error is above 0.</source>
        <translation>Der Zweipunktregler behält seinen Wert %1, bis die Regeldifferenz das Band auf der anderen Seite verlässt. Er beginnt eingeschaltet, wenn die Regeldifferenz über 0 liegt.</translation>
    </message>
    <message>
        <source>The relay of '%1' has no linear model, and is left out.</source>
        <translation>Der Zweipunktregler von „%1“ hat kein lineares Modell und wird weggelassen.</translation>
    </message>
    <message>
        <source>The right end is clamped, so it has no deflection and no slope:</source>
        <translation>Das rechte Ende ist eingespannt, hat also weder Durchbiegung noch Neigung:</translation>
    </message>
    <message>
        <source>The right end is free, so it has no bending moment and no shear force:</source>
        <translation>Das rechte Ende ist frei, hat also weder Biegemoment noch Querkraft:</translation>
    </message>
    <message>
        <source>The right end is pinned, so it has no deflection and no bending moment:</source>
        <translation>Das rechte Ende ist gelenkig gelagert, hat also weder Durchbiegung noch Biegemoment:</translation>
    </message>
    <message>
        <source>The right side is 0, so the motion fixes only the ratios: one entry must be known.</source>
        <translation>Die rechte Seite ist 0, die Bewegung legt also nur die Verhältnisse fest: Ein Eintrag muss bekannt sein.</translation>
    </message>
    <message>
        <source>The rod or beam that it measures.</source>
        <translation>Der Wärmestab oder Balken, an dem er misst.</translation>
    </message>
    <message>
        <source>The rope '%1' is slack, and is taken never to become taut.</source>
        <translation>Das Seil „%1“ ist schlaff; es wird angenommen, dass es nie straff wird.</translation>
    </message>
    <message>
        <source>The rope '%1' is taken to stay taut. The linear model holds while it pulls.</source>
        <translation>Es wird angenommen, dass das Seil „%1“ straff bleibt. Das lineare Modell gilt, solange es zieht.</translation>
    </message>
    <message>
        <source>The rope ‘%1’ is slack, or it is taut and pulls:</source>
        <translation>Das Seil „%1“ ist schlaff, oder es ist straff und zieht:</translation>
    </message>
    <message>
        <source>The rope ‘%1’ neither stretches nor slips:</source>
        <translation>Das Seil „%1“ dehnt sich nicht und rutscht nicht:</translation>
    </message>
    <message>
        <source>The routes of Lagrange and Newton–Euler are missing, for this reason:</source>
        <translation>Die Wege nach Lagrange und Newton–Euler fehlen aus diesem Grund:</translation>
    </message>
    <message>
        <source>The rows of C: signals or formulas (default: the model's outputs)</source>
        <translation>Die Zeilen von C: Signale oder Formeln (Vorgabe: die Ausgänge des Modells)</translation>
    </message>
    <message>
        <source>The same cases hold for each contact %1.</source>
        <translation>Für jeden Kontakt %1 gelten dieselben Fälle.</translation>
    </message>
    <message>
        <source>The sampled controller ‘%1’</source>
        <translation>Der Abtastregler „%1“</translation>
    </message>
    <message>
        <source>The saved weight of '%1' is not used: there is no such state.</source>
        <translation>Das gespeicherte Gewicht von „%1“ wird nicht verwendet: Diesen Zustand gibt es nicht.</translation>
    </message>
    <message>
        <source>The second surface slides on the first with the speed %1 and feels the friction %2. Both count a quarter turn clockwise from the normal force on it.</source>
        <translation>Die zweite Oberfläche gleitet auf der ersten mit der Geschwindigkeit %1 und erfährt die Reibkraft %2. Beide zählen um eine Vierteldrehung im Uhrzeigersinn gegen die Normalkraft auf sie gedreht.</translation>
    </message>
    <message>
        <source>The shell to write it for</source>
        <translation>Die Shell, für die es bestimmt ist</translation>
    </message>
    <message>
        <source>The signal that it measures (default: the saved one, or the first output)</source>
        <translation>Das Signal, das er misst (Vorgabe: das gespeicherte, sonst der erste Ausgang)</translation>
    </message>
    <message>
        <source>The signal to hold at the set point</source>
        <translation>Das Signal, das auf dem Sollwert gehalten wird</translation>
    </message>
    <message>
        <source>The site's folder</source>
        <translation>Der Ordner der Website</translation>
    </message>
    <message>
        <source>The slack %1 is the length that a section of a rope has to spare. Its tension %2 only pulls, and acts only while it is taut.</source>
        <translation>Die Lose %1 ist die Länge, die ein Seilabschnitt übrig hat. Seine Seilkraft %2 zieht nur, und sie wirkt nur, solange er straff ist.</translation>
    </message>
    <message>
        <source>The solver's relative and absolute tolerance (default: 1e-9)</source>
        <translation>Relative und absolute Toleranz des Lösers (Vorgabe: 1e-9)</translation>
    </message>
    <message>
        <source>The speed after an impact over that before: 1 is elastic, 0 is plastic.</source>
        <translation>Geschwindigkeit nach dem Stoß im Verhältnis zu der davor: 1 ist elastisch, 0 plastisch.</translation>
    </message>
    <message>
        <source>The springs are preloaded so that they hold the pose as it is drawn. There they have these stretches:</source>
        <translation>Die Federn sind so vorgespannt, dass sie die gezeichnete Lage halten. Dort haben sie diese Dehnungen:</translation>
    </message>
    <message>
        <source>The state %1:</source>
        <translation>Der Zustand %1:</translation>
    </message>
    <message>
        <source>The states are 0 at the equilibrium, so they are the small deviations themselves.</source>
        <translation>Die Zustände sind in der Ruhelage 0 und damit selbst die kleinen Abweichungen.</translation>
    </message>
    <message>
        <source>The states of the first order follow them.</source>
        <translation>Dahinter folgen die Zustände erster Ordnung.</translation>
    </message>
    <message>
        <source>The stop '%1' is taken never to be touched.</source>
        <translation>Es wird angenommen, dass der Anschlag „%1“ nie berührt wird.</translation>
    </message>
    <message>
        <source>The stop ‘%1’ acts only at a limit, and only pushes:</source>
        <translation>Der Anschlag „%1“ wirkt nur an einer Grenze und kann nur drücken:</translation>
    </message>
    <message>
        <source>The stretch %1 of stage %3 of ‘%2’:</source>
        <translation>Die Dehnung %1 von Glied %3 in „%2“:</translation>
    </message>
    <message>
        <source>The stretch of a stage with a damper at t = 0; 0 if not given.</source>
        <translation>Die Dehnung eines Glieds mit Dämpfer bei t = 0; ohne Angabe 0.</translation>
    </message>
    <message>
        <source>The supports hold these freedoms. Strike out their rows and columns, which leaves %1 of each.</source>
        <translation>Die Lager halten diese Freiheitsgrade fest. Ihre Zeilen und Spalten werden gestrichen, es bleiben je %1.</translation>
    </message>
    <message>
        <source>The swing lags by the angle %1. The resonance peak is:</source>
        <translation>Die Schwingung eilt um den Winkel %1 nach. Die Resonanzüberhöhung ist:</translation>
    </message>
    <message>
        <source>The swing lags by the angle %1. With this much damping there is no resonance peak.</source>
        <translation>Die Schwingung eilt um den Winkel %1 nach. Bei so starker Dämpfung gibt es keine Resonanzüberhöhung.</translation>
    </message>
    <message>
        <source>The temperature around cell i; may use t and inputs.</source>
        <translation>Die Temperatur um Zelle i; darf t und Eingänge verwenden.</translation>
    </message>
    <message>
        <source>The temperature at one place of a rod, or the deflection of a beam. Its id is a signal.</source>
        <translation>Die Temperatur an einer Stelle eines Wärmestabs oder die Durchbiegung eines Balkens. Die Kennung ist ein Signal.</translation>
    </message>
    <message>
        <source>The temperature at the place %1 along the rod obeys the heat equation</source>
        <translation>Die Temperatur an der Stelle %1 des Stabs gehorcht der Wärmeleitungsgleichung</translation>
    </message>
    <message>
        <source>The temperature of cell i at t = 0.</source>
        <translation>Die Temperatur von Zelle i bei t = 0.</translation>
    </message>
    <message>
        <source>The tension as a formula of rate, which is how fast the length grows.</source>
        <translation>Die Zugkraft als Formel von rate, der Geschwindigkeit, mit der die Länge wächst.</translation>
    </message>
    <message>
        <source>The tension as a formula of stretch, which is the length less the rest length.</source>
        <translation>Die Zugkraft als Formel von stretch, der Länge abzüglich der ungespannten Länge.</translation>
    </message>
    <message>
        <source>The time constant of the derivative's filter, in seconds</source>
        <translation>Die Zeitkonstante des Filters im D-Anteil, in Sekunden</translation>
    </message>
    <message>
        <source>The time constant of the derivative's filter.</source>
        <translation>Die Zeitkonstante des Filters im D-Anteil.</translation>
    </message>
    <message>
        <source>The torque as a formula of rate, which is how fast the twist grows, in rad/s.</source>
        <translation>Das Moment als Formel von rate, der Geschwindigkeit, mit der die Verdrehung wächst, in rad/s.</translation>
    </message>
    <message>
        <source>The torque as a formula of stretch, which is the twist less the rest angle, in radians.</source>
        <translation>Das Moment als Formel von stretch, der Verdrehung abzüglich des Ruhewinkels, im Bogenmaß.</translation>
    </message>
    <message>
        <source>The torque per current, and the induced voltage per speed.</source>
        <translation>Das Moment je Strom und die induzierte Spannung je Winkelgeschwindigkeit.</translation>
    </message>
    <message>
        <source>The track's angle from +x, or free, or fixed.</source>
        <translation>Der Winkel der Führung gegen +x, oder frei, oder befestigt.</translation>
    </message>
    <message>
        <source>The trial run fails at t = %1 s.</source>
        <translation>Der Probelauf scheitert bei t = %1 s.</translation>
    </message>
    <message>
        <source>The twist without torque; if not given, 0 or what a balanced model needs.</source>
        <translation>Die Verdrehung ohne Moment; ohne Angabe 0 oder die, mit der das Modell wie gezeichnet ruht.</translation>
    </message>
    <message>
        <source>The two frequencies are equal, so every shape is a mode.</source>
        <translation>Die beiden Frequenzen sind gleich, also ist jede Form eine Eigenform.</translation>
    </message>
    <message>
        <source>The two rows of an inner node, from the node before it to the node behind it, are</source>
        <translation>Die beiden Zeilen eines inneren Knotens lauten, vom Knoten davor bis zum Knoten dahinter,</translation>
    </message>
    <message>
        <source>The uniform rod</source>
        <translation>Der homogene Wärmestab</translation>
    </message>
    <message>
        <source>The unit of the column of t, a signal or an input, or its factor to SI (default: from the header)</source>
        <translation>Die Einheit der Spalte von t, eines Signals oder Eingangs, oder ihr Faktor zur SI-Einheit (Vorgabe: aus der Überschrift)</translation>
    </message>
    <message>
        <source>The unknowns are functions of time, and `coordinates` lists the coordinates among them. The inputs and the motions of anchors and drives are given by their formulas.</source>
        <translation>Die Unbekannten sind Funktionen der Zeit, und `coordinates` nennt die Koordinaten unter ihnen. Die Eingänge und die Bewegungen der Festpunkte und Antriebe sind durch ihre Formeln gegeben.</translation>
    </message>
    <message>
        <source>The velocity or acceleration of %1 acts too. So that B needs no derivative, the states are measured from the share that follows %1 at once.</source>
        <translation>Auch die Geschwindigkeit oder Beschleunigung von %1 wirkt. Damit B ohne Ableitung auskommt, zählen die Zustände von dem Anteil aus, der %1 unmittelbar folgt.</translation>
    </message>
    <message>
        <source>The wheel ‘%1’ rolls without slipping:</source>
        <translation>Das Rad „%1“ rollt, ohne zu gleiten:</translation>
    </message>
    <message>
        <source>The width of the hysteresis, in the error's unit.</source>
        <translation>Die Breite der Hysterese, in der Einheit der Regeldifferenz.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>There is no linear parameter equation, because %1 cannot be drawn out of a function of the motion. Fit by simulation, or put numbers in their place.</source>
        <translation>Es gibt keine lineare Parametergleichung, weil sich %1 nicht aus einer Funktion der Bewegung herausziehen lässt. Passen Sie durch Simulation an oder setzen Sie Zahlen ein.</translation>
    </message>
    <message>
        <source>There is no part of the type '%1'.</source>
        <translation>Es gibt kein Bauteil vom Typ „%1“.</translation>
    </message>
    <message>
        <source>There is no trial run: %1</source>
        <translation>Es gibt keinen Probelauf: %1</translation>
    </message>
    <message>
        <source>These are the equations of the open loop: the controller '%1' is no part of them, and the input %2 that it drives stays an input.</source>
        <translation>Dies sind die Gleichungen des offenen Kreises: Der Regler „%1“ gehört nicht dazu, und seine Stellgröße %2 bleibt ein Eingang.</translation>
    </message>
    <message>
        <source>These are the first roots and their circular frequencies in rad/s, with those of the finite elements beside them:</source>
        <translation>Dies sind die ersten Wurzeln und ihre Eigenkreisfrequenzen in rad/s, daneben die der finiten Elemente:</translation>
    </message>
    <message>
        <source>These follow from the material. The halves of neighbouring cells lie in series, and an end is reached through one half.</source>
        <translation>Diese folgen aus dem Werkstoff. Die Hälften benachbarter Zellen liegen in Reihe, und ein Ende wird über eine Hälfte erreicht.</translation>
    </message>
    <message>
        <source>These forces cannot be measured from the motion, so there is no linear parameter equation. Fit by simulation.</source>
        <translation>Diese Kräfte lassen sich nicht aus der Bewegung messen, daher gibt es keine lineare Parametergleichung. Passen Sie durch Simulation an.</translation>
    </message>
    <message>
        <source>These forces count as given here: %1. Lagrange’s route shows what decides them.</source>
        <translation>Diese Kräfte gelten hier als gegeben: %1. Der Weg nach Lagrange zeigt, wodurch sie bestimmt sind.</translation>
    </message>
    <message>
        <source>These modes were found by iteration, which can miss an unstable one or the twin of a repeated one.</source>
        <translation>Diese Eigenformen wurden iterativ bestimmt. Dabei kann eine instabile oder die zweite einer doppelten fehlen.</translation>
    </message>
    <message>
        <source>These poles are so sensitive to the gains that rounding moves them, so the result may be far off. Choose poles nearer to the model's own.</source>
        <translation>Diese Pole hängen so empfindlich von den Verstärkungen ab, dass Rundung sie verschiebt; das Ergebnis kann weit danebenliegen. Wählen Sie Pole näher an denen des Modells.</translation>
    </message>
    <message>
        <source>They lie one behind the other. Each is a spring, a damper, or both side by side.</source>
        <translation>Sie liegen hintereinander. Jedes ist eine Feder, ein Dämpfer oder beides nebeneinander.</translation>
    </message>
    <message>
        <source>This holds without the controllers. The analysis gives the poles of the closed loop.</source>
        <translation>Das gilt ohne die Regler. Die Analyse liefert die Pole des geschlossenen Kreises.</translation>
    </message>
    <message>
        <source>This is a lag of the first order. A deviation dies away with the time constant</source>
        <translation>Das ist ein Verzögerungsglied erster Ordnung. Eine Abweichung klingt ab mit der Zeitkonstanten</translation>
    </message>
    <message>
        <source>This is a simple oscillator, with an effective mass, damping and stiffness:</source>
        <translation>Das ist ein einfacher Schwinger mit Ersatzmasse, Ersatzdämpfung und Ersatzsteifigkeit:</translation>
    </message>
    <message>
        <source>This is for %1, since the model cannot rest under its present inputs.</source>
        <translation>Dies gilt für %1, da das Modell bei seinen jetzigen Eingängen nicht ruhen kann.</translation>
    </message>
    <message>
        <source>This is the loop with a gain of 1 in the relay's place.</source>
        <translation>Dies ist der Kreis mit der Verstärkung 1 an der Stelle des Zweipunktreglers.</translation>
    </message>
    <message>
        <source>This notebook was written by Oscilla, and runs without it. It needs SymPy, NumPy, SciPy and Matplotlib. All values are in SI units.</source>
        <translation>Dieses Notebook stammt von Oscilla und läuft ohne das Programm. Es braucht SymPy, NumPy, SciPy und Matplotlib. Alle Werte sind in SI-Einheiten.</translation>
    </message>
    <message>
        <source>Tighter tolerance</source>
        <translation>Engere Toleranz</translation>
    </message>
    <message>
        <source>Time constants</source>
        <translation>Zeitkonstanten</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>To the bodies, a place on a beam is an anchor that moves up by the deflection there. That follows from the beam’s own equations in the algorithmic route, into which the upward force at the place enters.</source>
        <translation>Für die Körper ist eine Stelle auf einem Balken ein Festpunkt, der sich um die dortige Durchbiegung nach oben bewegt. Diese folgt aus den Gleichungen des Balkens im algorithmischen Weg, in die die Kraft nach oben an dieser Stelle eingeht.</translation>
    </message>
    <message>
        <source>To the first order, nothing drives a deviation back, so there is no time constant.</source>
        <translation>In erster Ordnung führt nichts eine Abweichung zurück, es gibt also keine Zeitkonstante.</translation>
    </message>
    <message>
        <source>To the first order:</source>
        <translation>In erster Ordnung gilt:</translation>
    </message>
    <message>
        <source>Too many levels of symbolic links</source>
        <translation>Zu viele Ebenen symbolischer Verknüpfungen</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Moment</translation>
    </message>
    <message>
        <source>Torque against speed</source>
        <translation>Moment über der Drehzahl</translation>
    </message>
    <message>
        <source>Torque over time</source>
        <translation>Moment über der Zeit</translation>
    </message>
    <message>
        <source>Torque per rate of twist.</source>
        <translation>Moment je Verdrehgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Torque per twist.</source>
        <translation>Moment je Verdrehung.</translation>
    </message>
    <message>
        <source>Torsion damper</source>
        <translation>Drehdämpfer</translation>
    </message>
    <message>
        <source>Torsion spring</source>
        <translation>Drehfeder</translation>
    </message>
    <message>
        <source>Trace the root locus of a controller's gain</source>
        <translation>Die Wurzelortskurve über der Verstärkung eines Reglers berechnen</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>Transfer functions</source>
        <translation>Übertragungsfunktionen</translation>
    </message>
    <message>
        <source>Tune a PID controller, or find the poles with given gains</source>
        <translation>Einen PID-Regler einstellen oder die Pole zu gegebenen Verstärkungen bestimmen</translation>
    </message>
    <message>
        <source>Turns with the body</source>
        <translation>Dreht sich mit dem Körper</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Zwei Spalten</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Unstable: a small deviation grows.</source>
        <translation>Instabil: Eine kleine Abweichung wächst an.</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Upward; may use z, t and inputs.</source>
        <translation>Nach oben; darf z, t und Eingänge enthalten.</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Variables and inputs</source>
        <translation>Variablen und Eingänge</translation>
    </message>
    <message>
        <source>Variants in which the model is faulty: %1. The first: %2</source>
        <translation>Varianten, in denen das Modell fehlerhaft ist: %1. Die erste: %2</translation>
    </message>
    <message>
        <source>Variants that were drawn again: %1. %2</source>
        <translation>Neu gezogene Varianten: %1. %2</translation>
    </message>
    <message>
        <source>Variants without an answer to question %1, %2: %3. The first: %4</source>
        <translation>Varianten ohne Antwort auf Frage %1, %2: %3. Die erste: %4</translation>
    </message>
    <message>
        <source>Velocity over time</source>
        <translation>Geschwindigkeit über der Zeit</translation>
    </message>
    <message>
        <source>Vibrations</source>
        <translation>Schwingungen</translation>
    </message>
    <message>
        <source>Viscous friction on the angle between two parts.</source>
        <translation>Viskose Reibung auf dem Winkel zwischen zwei Bauteilen.</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>Spannung</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Waves and heat</source>
        <translation>Wellen und Wärme</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Keil</translation>
    </message>
    <message>
        <source>What %1 dissipates heats %2.</source>
        <translation>Was %1 dissipiert, erwärmt %2.</translation>
    </message>
    <message>
        <source>What `start` does not name begins at 0. The run stops at each step of an input whose time can be solved for. Any other feature that is shorter than `max_step` may be missed.</source>
        <translation>Was `start` nicht nennt, beginnt bei 0. Der Lauf hält an jedem Sprung eines Eingangs, dessen Zeitpunkt sich berechnen lässt. Alles andere, was kürzer ist als `max_step`, kann übersehen werden.</translation>
    </message>
    <message>
        <source>What a live page shows of the linear model, with commas between (default: what the model's panel shows)</source>
        <translation>Was eine Live-Seite vom linearen Modell zeigt, durch Kommas getrennt (Vorgabe: was die Ansicht des Modells zeigt)</translation>
    </message>
    <message>
        <source>What another part passes to the rod goes to the cell that holds its place. The balances of these cells gain a term for each such part:</source>
        <translation>Was ein anderes Bauteil an den Wärmestab abgibt, geht in die Zelle, in der seine Stelle liegt. Die Bilanzen dieser Zellen erhalten für jedes solche Bauteil einen Term:</translation>
    </message>
    <message>
        <source>What force does “%1” carry at rest?</source>
        <translation>Welche Kraft überträgt „%1“ in der Ruhelage?</translation>
    </message>
    <message>
        <source>What is %1 in the steady state?</source>
        <translation>Wie groß ist %1 im stationären Zustand?</translation>
    </message>
    <message>
        <source>What is the damping ratio of mode %1?</source>
        <translation>Wie groß ist der Dämpfungsgrad der Eigenform %1?</translation>
    </message>
    <message>
        <source>What is the damping ratio?</source>
        <translation>Wie groß ist der Dämpfungsgrad?</translation>
    </message>
    <message>
        <source>What is the largest force in “%1” within the first %2 s?</source>
        <translation>Wie groß ist die größte Kraft in „%1“ während der ersten %2 s?</translation>
    </message>
    <message>
        <source>What is the largest magnitude of %1 within the first %2 s?</source>
        <translation>Wie groß ist der größte Betrag von %1 während der ersten %2 s?</translation>
    </message>
    <message>
        <source>What is the largest speed of %1 within the first %2 s?</source>
        <translation>Wie groß ist die größte Geschwindigkeit von %1 während der ersten %2 s?</translation>
    </message>
    <message>
        <source>What is the largest time constant?</source>
        <translation>Wie groß ist die größte Zeitkonstante?</translation>
    </message>
    <message>
        <source>What is the largest torque in “%1” within the first %2 s?</source>
        <translation>Wie groß ist das größte Moment in „%1“ während der ersten %2 s?</translation>
    </message>
    <message>
        <source>What is the natural angular frequency of the undamped system?</source>
        <translation>Wie groß ist die Eigenkreisfrequenz des ungedämpften Systems?</translation>
    </message>
    <message>
        <source>What is the natural frequency of mode %1, without damping?</source>
        <translation>Wie groß ist die Eigenfrequenz der Eigenform %1 ohne Dämpfung?</translation>
    </message>
    <message>
        <source>What is the natural frequency of the undamped system?</source>
        <translation>Wie groß ist die Eigenfrequenz des ungedämpften Systems?</translation>
    </message>
    <message>
        <source>What is the period of the undamped system?</source>
        <translation>Wie groß ist die Schwingungsdauer des ungedämpften Systems?</translation>
    </message>
    <message>
        <source>What is the static deflection %1?</source>
        <translation>Wie groß ist die statische Auslenkung %1?</translation>
    </message>
    <message>
        <source>What it limits.</source>
        <translation>Was begrenzt wird.</translation>
    </message>
    <message>
        <source>What it moves.</source>
        <translation>Was er bewegt.</translation>
    </message>
    <message>
        <source>What the controller reads jumps with its input, which half a sample's delay does not describe. The margins may be far off.</source>
        <translation>Was der Regler liest, springt mit seiner Stellgröße; das beschreibt eine Totzeit von einer halben Abtastzeit nicht. Die Reserven können weit danebenliegen.</translation>
    </message>
    <message>
        <source>What the report holds, with commas between (default: all but lesson and answers)</source>
        <translation>Was der Bericht enthält, durch Kommas getrennt (Vorgabe: alles außer lesson und answers)</translation>
    </message>
    <message>
        <source>What to plot (default: time)</source>
        <translation>Was dargestellt wird (Vorgabe: time)</translation>
    </message>
    <message>
        <source>What to write (default: %1)</source>
        <translation>Was geschrieben wird (Vorgabe: %1)</translation>
    </message>
    <message>
        <source>What torque does “%1” carry at rest?</source>
        <translation>Welches Moment überträgt „%1“ in der Ruhelage?</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>When it is hit, its impulse changes all rates through the mass matrix, so that</source>
        <translation>Beim Aufprall ändert sein Kraftstoß über die Massenmatrix alle Geschwindigkeiten, sodass</translation>
    </message>
    <message>
        <source>When off</source>
        <translation>Wenn aus</translation>
    </message>
    <message>
        <source>When on</source>
        <translation>Wenn ein</translation>
    </message>
    <message>
        <source>When ‘%1’ closes:</source>
        <translation>Wenn sich „%1“ schließt:</translation>
    </message>
    <message>
        <source>When ‘%1’ snaps taut:</source>
        <translation>Wenn sich „%1“ strafft:</translation>
    </message>
    <message>
        <source>Where a given temperature is drawn.</source>
        <translation>Wo eine vorgegebene Temperatur gezeichnet wird.</translation>
    </message>
    <message>
        <source>Where a value changes along the beam, Gauss’s rule with four points gives the integral.</source>
        <translation>Wo sich ein Wert entlang des Balkens ändert, liefert die Gauß-Quadratur mit vier Punkten das Integral.</translation>
    </message>
    <message>
        <source>Where it acts.</source>
        <translation>Der Angriffspunkt.</translation>
    </message>
    <message>
        <source>Where it is drawn.</source>
        <translation>Wo das Bauteil gezeichnet wird.</translation>
    </message>
    <message>
        <source>Where it is when its coordinate is 0; on a carrier, that place on the carrier.</source>
        <translation>Der Ort bei der Koordinate 0; auf einem tragenden Körper dieser Ort auf ihm.</translation>
    </message>
    <message>
        <source>Where its centre of mass is when its coordinates are 0.</source>
        <translation>Wo sein Schwerpunkt liegt, wenn seine Koordinaten 0 sind.</translation>
    </message>
    <message>
        <source>Where its left end is drawn.</source>
        <translation>Wo das linke Ende gezeichnet wird.</translation>
    </message>
    <message>
        <source>Where no short closed form was found, the equilibrium is given in numbers:</source>
        <translation>Wo keine kurze geschlossene Form gefunden wurde, steht die Ruhelage in Zahlen:</translation>
    </message>
    <message>
        <source>Where that begins, in seconds (default: 0)</source>
        <translation>Beginn des Ausschnitts, in Sekunden (Vorgabe: 0)</translation>
    </message>
    <message>
        <source>Where the loop is broken (default: the first controller's input)</source>
        <translation>Wo der Kreis aufgeschnitten wird (Vorgabe: am Eingang, den der erste Regler stellt)</translation>
    </message>
    <message>
        <source>Where the prescribed motion %1 is harmonic, the ratio of the amplitudes is:</source>
        <translation>Ist die vorgegebene Bewegung %1 harmonisch, so ist das Verhältnis der Amplituden:</translation>
    </message>
    <message>
        <source>Where the velocity of the anchor '%1' jumps, the bodies get an impulse, which these equations leave out.</source>
        <translation>Wo die Geschwindigkeit des Festpunkts „%1“ springt, erfahren die Körper einen Stoß, den diese Gleichungen nicht enthalten.</translation>
    </message>
    <message>
        <source>Where the velocity of the drive '%1' jumps, the bodies get an impulse, which these equations leave out.</source>
        <translation>Wo die Geschwindigkeit des Antriebs „%1“ springt, erhalten die Körper einen Stoß, den diese Gleichungen nicht enthalten.</translation>
    </message>
    <message>
        <source>Where this end is attached.</source>
        <translation>Wo dieses Ende befestigt ist.</translation>
    </message>
    <message>
        <source>Where this would gain energy, the bodies get less back.</source>
        <translation>Wo dabei Energie entstünde, erhalten die Körper weniger zurück.</translation>
    </message>
    <message>
        <source>Whether its bending moment and shear force are drawn beneath it.</source>
        <translation>Ob Biegemoment und Querkraft unter ihm gezeichnet werden.</translation>
    </message>
    <message>
        <source>Which of several tables in the file (default: the longest)</source>
        <translation>Welche von mehreren Tabellen der Datei (Vorgabe: die längste)</translation>
    </message>
    <message>
        <source>While a contact is closed or a rope taut, the second derivative of its gap or slack is 0. That is one more equation, for its force. Sticking likewise keeps the speed of sliding at 0. A case ends at the instant at which its inequality fails.</source>
        <translation>Solange ein Kontakt geschlossen oder ein Seil straff ist, ist die zweite Ableitung des Abstands oder der Lose 0. Das ist eine weitere Gleichung, für die zugehörige Kraft. Ebenso hält Haften die Gleitgeschwindigkeit bei 0. Ein Fall endet in dem Augenblick, in dem seine Ungleichung verletzt wird.</translation>
    </message>
    <message>
        <source>While friction sticks or a body rests on a stop, that acceleration is 0 and the force is an unknown in its place. A solver must find the instants at which the case changes.</source>
        <translation>Solange die Reibung haftet oder ein Körper am Anschlag liegt, ist diese Beschleunigung 0, und an ihrer Stelle ist die Kraft unbekannt. Der Löser muss die Zeitpunkte finden, in denen der Fall wechselt.</translation>
    </message>
    <message>
        <source>Whose track or hinge it is in.</source>
        <translation>In wessen Führung oder Gelenk sie wirkt.</translation>
    </message>
    <message>
        <source>With each step's text, question and answer</source>
        <translation>Mit Text, Frage und Antwort jedes Schritts</translation>
    </message>
    <message>
        <source>With friction the impact has two phases, by Poisson’s law. In phase I the bodies are compressed until they no longer approach. In phase II they get %1 times that normal impulse again. In each phase the friction stops the sliding if it can, and else opposes it with its whole impulse:</source>
        <translation>Mit Reibung hat der Stoß nach Poissons Hypothese zwei Phasen. In Phase I werden die Körper zusammengedrückt, bis sie sich nicht mehr nähern. In Phase II erhalten sie noch einmal das %1-Fache dieses Normalkraftstoßes. In jeder Phase beendet die Reibung das Gleiten, wenn sie kann, und wirkt ihm sonst mit ihrem ganzen Kraftstoß entgegen:</translation>
    </message>
    <message>
        <source>With more than two coordinates its roots are found in numbers:</source>
        <translation>Bei mehr als zwei Koordinaten werden ihre Wurzeln numerisch bestimmt:</translation>
    </message>
    <message>
        <source>With the displacements as outputs:</source>
        <translation>Mit den Auslenkungen als Ausgängen:</translation>
    </message>
    <message>
        <source>With the equations of motion they make a linear system for the accelerations and the multipliers, which is solved at each instant.</source>
        <translation>Mit den Bewegungsgleichungen bilden sie ein lineares Gleichungssystem für Beschleunigungen und Multiplikatoren, das zu jedem Zeitpunkt gelöst wird.</translation>
    </message>
    <message>
        <source>With the mass, damping and stiffness matrix:</source>
        <translation>Mit der Massen-, Dämpfungs- und Steifigkeitsmatrix:</translation>
    </message>
    <message>
        <source>With the numbers of one instant, in SI units:</source>
        <translation>Mit den Zahlenwerten eines Zeitpunkts, in SI-Einheiten:</translation>
    </message>
    <message>
        <source>With the present numbers it is stable.</source>
        <translation>Mit den aktuellen Zahlen ist sie stabil.</translation>
    </message>
    <message>
        <source>With the present numbers it is unstable: a small deviation grows.</source>
        <translation>Mit den aktuellen Zahlen ist sie instabil: Eine kleine Abweichung wächst an.</translation>
    </message>
    <message>
        <source>With the present numbers one direction has no stiffness. Nothing pulls a deviation back there, to the first order.</source>
        <translation>Mit den aktuellen Zahlen hat eine Richtung keine Steifigkeit. In erster Ordnung holt dort nichts eine Abweichung zurück.</translation>
    </message>
    <message>
        <source>With the present numbers the damping is critical or more, so it does not swing.</source>
        <translation>Mit den aktuellen Zahlen ist die Dämpfung kritisch oder stärker, also schwingt es nicht.</translation>
    </message>
    <message>
        <source>With the present numbers, a relation of ‘%1’ follows from the others. Its force is not unique: the least is shown.</source>
        <translation>Mit den jetzigen Zahlen folgt eine Beziehung von „%1“ aus den übrigen. Ihre Kraft ist nicht eindeutig; gezeigt wird die kleinste.</translation>
    </message>
    <message>
        <source>With the present parameters, in rad/s, Hz and kg:</source>
        <translation>Mit den jetzigen Parametern, in rad/s, Hz und kg:</translation>
    </message>
    <message>
        <source>Without damping and loads, all coordinates can swing with one frequency %1 where the characteristic equation holds:</source>
        <translation>Ohne Dämpfung und Lasten können alle Koordinaten mit einer Kreisfrequenz %1 schwingen, wenn die charakteristische Gleichung gilt:</translation>
    </message>
    <message>
        <source>Without damping it grows beyond all bounds in resonance.</source>
        <translation>Ohne Dämpfung wächst sie in der Resonanz über alle Grenzen.</translation>
    </message>
    <message>
        <source>Without damping it swings with the natural angular frequency %1.</source>
        <translation>Ohne Dämpfung schwingt es mit der Eigenkreisfrequenz %1.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Write a PDF with the model's picture, parameters, equations, analysis and plots</source>
        <translation>Ein PDF mit Bild, Parametern, Gleichungen, Analyse und Diagrammen des Modells schreiben</translation>
    </message>
    <message>
        <source>Write a Poincaré section as CSV</source>
        <translation>Einen Poincaré-Schnitt als CSV schreiben</translation>
    </message>
    <message>
        <source>Write a course site, with a live page for each model</source>
        <translation>Eine Kurs-Website schreiben, mit einer Live-Seite für jedes Modell</translation>
    </message>
    <message>
        <source>Write a measurement file as it is understood, as plain CSV</source>
        <translation>Eine Messdatei so, wie sie verstanden wird, als schlichtes CSV schreiben</translation>
    </message>
    <message>
        <source>Write a model's exercise with other numbers for each student, and its key</source>
        <translation>Die Aufgabe eines Modells mit eigenen Zahlen für jede Person schreiben, dazu die Lösungen</translation>
    </message>
    <message>
        <source>Write the JSON Schema of the model file</source>
        <translation>Das JSON-Schema der Modelldatei schreiben</translation>
    </message>
    <message>
        <source>Write the amplitude spectrum of a signal as CSV</source>
        <translation>Das Amplitudenspektrum eines Signals als CSV schreiben</translation>
    </message>
    <message>
        <source>Write the linear model's frequency, step or impulse response as CSV</source>
        <translation>Frequenzgang, Sprung- oder Impulsantwort des linearen Modells als CSV schreiben</translation>
    </message>
    <message>
        <source>Write the man page</source>
        <translation>Die Manpage schreiben</translation>
    </message>
    <message>
        <source>Write the poles: a row for each</source>
        <translation>Die Pole schreiben: je Pol eine Zeile</translation>
    </message>
    <message>
        <source>Write the script that completes these commands in a shell</source>
        <translation>Das Skript schreiben, das diese Befehle in einer Shell vervollständigt</translation>
    </message>
    <message>
        <source>Write the states and their estimates for so many seconds, as CSV</source>
        <translation>Die Zustände und ihre Schätzwerte für so viele Sekunden als CSV schreiben</translation>
    </message>
    <message>
        <source>Write the step and impulse response for so many seconds</source>
        <translation>Sprung- und Impulsantwort über so viele Sekunden schreiben</translation>
    </message>
    <message>
        <source>Write to this file, not to standard output</source>
        <translation>In diese Datei schreiben statt auf die Standardausgabe</translation>
    </message>
    <message>
        <source>Written out:</source>
        <translation>Ausgeschrieben:</translation>
    </message>
    <message>
        <source>Zero at</source>
        <translation>Nulllage</translation>
    </message>
    <message>
        <source>a GIF can show %1 frames a second at most.</source>
        <translation>Ein GIF kann höchstens %1 Bilder pro Sekunde zeigen.</translation>
    </message>
    <message>
        <source>a PDF needs a file</source>
        <translation>ein PDF braucht eine Datei</translation>
    </message>
    <message>
        <source>a block diagram has no numbers to export. Export it as a figure.</source>
        <translation>ein Blockschaltbild hat keine Zahlen zum Exportieren. Exportieren Sie es als Abbildung.</translation>
    </message>
    <message>
        <source>a body would carry itself: %1. Put one of these on the ground.</source>
        <translation>Ein Körper würde sich selbst tragen: %1. Setzen Sie einen davon auf den Boden.</translation>
    </message>
    <message>
        <source>a chain has more than %1 masses.</source>
        <translation>eine Kette hat mehr als %1 Massen.</translation>
    </message>
    <message>
        <source>a closing quote is missing.</source>
        <translation>Es fehlt ein schließendes Anführungszeichen.</translation>
    </message>
    <message>
        <source>a controller drives '%1', so its acceleration is not known. Let the controller set a force or a torque instead.</source>
        <translation>Ein Regler stellt „%1“, daher ist die Beschleunigung unbekannt. Lassen Sie den Regler stattdessen eine Kraft oder ein Moment stellen.</translation>
    </message>
    <message>
        <source>a formula ends too early.</source>
        <translation>Eine Formel endet zu früh.</translation>
    </message>
    <message>
        <source>a formula has a stray '%1'.</source>
        <translation>Eine Formel hat ein überzähliges „%1“.</translation>
    </message>
    <message>
        <source>a formula has no finite value.</source>
        <translation>Eine Formel hat keinen endlichen Wert.</translation>
    </message>
    <message>
        <source>a formula is not closed. For a dollar sign, put a backslash before it.</source>
        <translation>Eine Formel ist nicht geschlossen. Setzen Sie vor ein Dollarzeichen einen Backslash.</translation>
    </message>
    <message>
        <source>a formula lacks a '%1'.</source>
        <translation>Einer Formel fehlt ein „%1“.</translation>
    </message>
    <message>
        <source>a formula reads '%1', and the code has no controllers.</source>
        <translation>eine Formel liest „%1“, und der Code enthält keine Regler.</translation>
    </message>
    <message>
        <source>a formula reads '%1', which a notebook does not compute.</source>
        <translation>eine Formel liest „%1“, was ein Notebook nicht berechnet.</translation>
    </message>
    <message>
        <source>a free-body diagram needs masses, links or a short chain.</source>
        <translation>Ein Freikörperbild braucht Massen, Stäbe oder eine kurze Kette.</translation>
    </message>
    <message>
        <source>a logarithmic range of '%1' cannot reach or cross 0.</source>
        <translation>Ein logarithmischer Bereich von „%1“ darf 0 weder erreichen noch einschließen.</translation>
    </message>
    <message>
        <source>a long run ends %1 of the temperature range from the direct solution (limit %2).</source>
        <translation>Ein langer Lauf endet um %1 der Temperaturspanne neben der direkten Lösung (Grenze %2).</translation>
    </message>
    <message>
        <source>a loop is analysed for up to %1 states, and the model has %2.</source>
        <translation>ein Regelkreis wird bis zu %1 Zuständen analysiert, und das Modell hat %2.</translation>
    </message>
    <message>
        <source>a matrix decomposition does not converge. Choose values of more similar size.</source>
        <translation>Eine Matrixzerlegung konvergiert nicht. Wählen Sie Werte ähnlicherer Größenordnung.</translation>
    </message>
    <message>
        <source>a model cannot store the states of its controllers, so its own run will begin differently from the fitted one.</source>
        <translation>ein Modell kann die Zustände seiner Regler nicht speichern. Sein eigener Lauf beginnt daher anders als der angepasste.</translation>
    </message>
    <message>
        <source>a model cannot store the velocity of a beam or the current of a motor, so its own run may begin differently from the fitted one.</source>
        <translation>ein Modell kann weder die Geschwindigkeit eines Balkens noch den Strom eines Motors speichern, sein eigener Lauf kann daher anders beginnen als der angepasste.</translation>
    </message>
    <message>
        <source>a model with constraints or moving anchors can be analysed up to %1 states.</source>
        <translation>Ein Modell mit Bindungen oder bewegten Festpunkten lässt sich bis zu %1 Zuständen analysieren.</translation>
    </message>
    <message>
        <source>a name is a letter, followed by letters, digits and _.</source>
        <translation>Ein Name ist ein Buchstabe, gefolgt von Buchstaben, Ziffern und _.</translation>
    </message>
    <message>
        <source>a notebook derives from energies in symbols, and the modes of a beam have no formulas. The formats python, octave and c give its equations in numbers.</source>
        <translation>ein Notebook leitet aus Energien in Symbolen her, und die Eigenformen eines Balkens haben keine Formeln. Die Formate python, octave und c geben seine Gleichungen in Zahlen an.</translation>
    </message>
    <message>
        <source>a notebook has no controllers. Remove it to get the notebook of the open loop.</source>
        <translation>ein Notebook hat keine Regler. Entfernen Sie ihn, um das Notebook des offenen Kreises zu erhalten.</translation>
    </message>
    <message>
        <source>a page gives %1 numbers at most. Choose a longer interval or fewer signals.</source>
        <translation>eine Seite liefert höchstens %1 Zahlen. Wählen Sie ein längeres Intervall oder weniger Signale.</translation>
    </message>
    <message>
        <source>a phase portrait needs two signals.</source>
        <translation>Ein Phasenporträt braucht zwei Signale.</translation>
    </message>
    <message>
        <source>a phase portrait needs two: --signals q,q_dot</source>
        <translation>Ein Phasenporträt braucht zwei: --signals q,q_dot</translation>
    </message>
    <message>
        <source>a place on a beam lies on its axis, at [z, 0].</source>
        <translation>eine Stelle auf einem Balken liegt auf seiner Achse, bei [z, 0].</translation>
    </message>
    <message>
        <source>a profile or a map needs a beam, a chain or a rod.</source>
        <translation>Ein Profil oder Ort-Zeit-Diagramm braucht einen Balken, eine Kette oder einen Wärmestab.</translation>
    </message>
    <message>
        <source>a relay has no gain and no linear model, so its loop has no root locus.</source>
        <translation>ein Zweipunktregler hat keine Verstärkung und kein lineares Modell, daher hat sein Kreis keine Wurzelortskurve.</translation>
    </message>
    <message>
        <source>a response needs an input, and this model has none. Add a force, a torque or a rod.</source>
        <translation>Eine Antwort braucht einen Eingang, und dieses Modell hat keinen. Fügen Sie eine Kraft, ein Moment oder einen Wärmestab hinzu.</translation>
    </message>
    <message>
        <source>a root locus is drawn for up to %1 states, and the model has %2.</source>
        <translation>eine Wurzelortskurve wird bis zu %1 Zuständen gezeichnet, und das Modell hat %2.</translation>
    </message>
    <message>
        <source>a run with these values does not follow the data to within the noise, so the true errors are larger than the standard errors. Check each column's unit and zero, then fit by simulation: noise biases the regressor.</source>
        <translation>Ein Lauf mit diesen Werten folgt den Daten nicht bis auf das Rauschen, die wahren Fehler sind also größer als die Standardfehler. Prüfen Sie Einheit und Nullpunkt jeder Spalte und passen Sie dann durch Simulation an: Rauschen verzerrt den Regressor.</translation>
    </message>
    <message>
        <source>a separate search finds none that a step has passed over.</source>
        <translation>eine unabhängige Suche findet keine, die ein Schritt übersprungen hat.</translation>
    </message>
    <message>
        <source>a sign() or step() here switches back and forth without end. Smooth it, as with tanh(x/0.001) for sign(x).</source>
        <translation>Ein sign() oder step() schaltet hier endlos hin und her. Glätten Sie es, etwa mit tanh(x/0.001) statt sign(x).</translation>
    </message>
    <message>
        <source>a still picture takes --time, or --strobe for several instants</source>
        <translation>Ein Standbild braucht --time, oder --strobe für mehrere Zeitpunkte</translation>
    </message>
    <message>
        <source>a sweep varies one or two parameters.</source>
        <translation>Eine Variation ändert einen oder zwei Parameter.</translation>
    </message>
    <message>
        <source>a table holds at most %1 cells. Use a formula of i.</source>
        <translation>Eine Tabelle fasst höchstens %1 Zellen. Verwenden Sie eine Formel in i.</translation>
    </message>
    <message>
        <source>a temperature falls below absolute zero, so the run is not physical from here on.</source>
        <translation>eine Temperatur fällt unter den absoluten Nullpunkt, daher ist der Lauf von hier an unphysikalisch.</translation>
    </message>
    <message>
        <source>a video needs the program ffmpeg, which was not found. Install it (on Debian: apt install ffmpeg), or export numbered PNG frames.</source>
        <translation>Ein Video braucht das Programm ffmpeg, das nicht gefunden wurde. Installieren Sie es (unter Debian: apt install ffmpeg) oder exportieren Sie nummerierte PNG-Bilder.</translation>
    </message>
    <message>
        <source>an LQR is designed for up to %1 states, and the model has %2.</source>
        <translation>Ein LQR wird für bis zu %1 Zustände entworfen, das Modell hat aber %2.</translation>
    </message>
    <message>
        <source>an answer is a number, so it cannot use '%1'.</source>
        <translation>eine Antwort ist eine Zahl und kann daher „%1“ nicht enthalten.</translation>
    </message>
    <message>
        <source>an energy has no finite value.</source>
        <translation>eine Energie hat keinen endlichen Wert.</translation>
    </message>
    <message>
        <source>an internal error has occurred: %1</source>
        <translation>Ein interner Fehler ist aufgetreten: %1</translation>
    </message>
    <message>
        <source>and %1 more.</source>
        <translation>und %1 weitere.</translation>
    </message>
    <message>
        <source>another controller drives '%1' already.</source>
        <translation>Ein anderer Regler stellt „%1“ bereits.</translation>
    </message>
    <message>
        <source>another part has the same id.</source>
        <translation>Ein anderes Bauteil hat dieselbe Kennung.</translation>
    </message>
    <message>
        <source>at %1 s, the angle in column '%2' may have moved by half a turn or more since the row before. If turns were miscounted there, a fit across that time is wrong.</source>
        <translation>bei %1 s kann sich der Winkel in Spalte „%2“ seit der Zeile davor um eine halbe Umdrehung oder mehr geändert haben. Falls die Umdrehungen dort falsch gezählt wurden, ist eine Anpassung über diesen Zeitpunkt hinweg falsch.</translation>
    </message>
    <message>
        <source>at t = %1 s</source>
        <translation>bei t = %1 s</translation>
    </message>
    <message>
        <source>at t = %1 s %2</source>
        <translation>bei t = %1 s: %2</translation>
    </message>
    <message>
        <source>at the equilibrium %1 is at its limit, so the loop is open. Raise the limit, or choose another set point.</source>
        <translation>in der Ruhelage steht %1 an seiner Grenze, daher ist der Kreis offen. Erhöhen Sie die Grenze oder wählen Sie einen anderen Sollwert.</translation>
    </message>
    <message>
        <source>at the nearest equilibrium its friction would have to be %1 N, but it slips at %2 N. Raise its static coefficient, or start from another pose.</source>
        <translation>In der nächsten Ruhelage müsste seine Reibung %1 N betragen, aber er rutscht bei %2 N. Erhöhen Sie seinen Haftkoeffizienten, oder beginnen Sie in einer anderen Lage.</translation>
    </message>
    <message>
        <source>at the nearest equilibrium this contact would have to pull with %1 N, but it opens. Start from another pose.</source>
        <translation>In der nächsten Ruhelage müsste dieser Kontakt mit %1 N ziehen, aber er öffnet sich. Beginnen Sie in einer anderen Lage.</translation>
    </message>
    <message>
        <source>at the nearest equilibrium this rope would have to push with %1 N, but it goes slack. Start from another pose.</source>
        <translation>In der nächsten Ruhelage müsste dieses Seil mit %1 N drücken, aber es wird schlaff. Beginnen Sie in einer anderen Lage.</translation>
    </message>
    <message>
        <source>at z = %1 m, it %2</source>
        <translation>bei z = %1 m: %2</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>band</source>
        <translation>Hysterese</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>Stab</translation>
    </message>
    <message>
        <source>beam</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>bending moment</source>
        <translation>Biegemoment</translation>
    </message>
    <message>
        <source>beyond %1 to %2 °C by %3 of that range (limit %4).</source>
        <translation>um %3 der Spanne außerhalb von %1 bis %2 °C (Grenze %4).</translation>
    </message>
    <message>
        <source>block</source>
        <translation>Klotz</translation>
    </message>
    <message>
        <source>both ends are at the same place. Attach one end elsewhere.</source>
        <translation>beide Enden liegen an derselben Stelle. Befestigen Sie ein Ende anderswo.</translation>
    </message>
    <message>
        <source>both ends are on the same body, '%1'. Attach one end elsewhere.</source>
        <translation>Beide Enden liegen am selben Körper „%1“. Befestigen Sie ein Ende woanders.</translation>
    </message>
    <message>
        <source>both ends start at the same place, so it has no way to push them apart. Move one, or give a normal.</source>
        <translation>beide Enden starten am selben Ort, daher gibt es keine Richtung, in der sie auseinandergedrückt werden. Verschieben Sie eines, oder geben Sie eine Normale an.</translation>
    </message>
    <message>
        <source>both ends start at the same place, so its direction is not defined. Move one end, or give an axis.</source>
        <translation>Beide Enden beginnen am selben Ort, die Richtung ist also unbestimmt. Verschieben Sie ein Ende oder geben Sie eine Achse an.</translation>
    </message>
    <message>
        <source>brackets are nested deeper than %1 levels.</source>
        <translation>Die Klammern sind tiefer als %1 Ebenen geschachtelt.</translation>
    </message>
    <message>
        <source>can be given only for a rope without pulleys. Move the parts instead.</source>
        <translation>Lässt sich nur für ein Seil ohne Rollen angeben. Verschieben Sie stattdessen die Bauteile.</translation>
    </message>
    <message>
        <source>cancelled.</source>
        <translation>abgebrochen.</translation>
    </message>
    <message>
        <source>cannot be opened: %1.</source>
        <translation>Die Datei lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>cannot be read: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>cannot be set by a step.</source>
        <translation>kann nicht von einem Schritt gesetzt werden.</translation>
    </message>
    <message>
        <source>cannot be written: %1.</source>
        <translation>Die Datei lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>cart</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>choose at least one section for the report.</source>
        <translation>wählen Sie mindestens einen Abschnitt für den Bericht.</translation>
    </message>
    <message>
        <source>choose the body that carries it first.</source>
        <translation>wählen Sie zuerst den Körper, der sie trägt.</translation>
    </message>
    <message>
        <source>clamped</source>
        <translation>eingespannt</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>column '%1' has cells such as '%2' that are no number of its kind. They were left empty: line %3.</source>
        <translation>Spalte „%1“ hat Zellen wie „%2“, die keine Zahl ihrer Art sind. Sie bleiben leer: Zeile %3.</translation>
    </message>
    <message>
        <source>column '%1' holds clock times. They count in seconds from %2.</source>
        <translation>Spalte „%1“ enthält Uhrzeiten. Sie zählen in Sekunden ab %2.</translation>
    </message>
    <message>
        <source>column '%1' holds no times.</source>
        <translation>Spalte „%1“ enthält keine Zeiten.</translation>
    </message>
    <message>
        <source>column '%1' holds text, such as '%2', so it cannot be %3. Choose a column of numbers.</source>
        <translation>Spalte „%1“ enthält Text wie „%2“ und kann daher nicht %3 sein. Wählen Sie eine Spalte mit Zahlen.</translation>
    </message>
    <message>
        <source>column '%1' is an angle that wraps around. Its jumps by a whole turn were taken out.</source>
        <translation>Spalte „%1“ ist ein Winkel, der nach jeder Umdrehung von vorn beginnt. Seine Sprünge um eine volle Umdrehung wurden entfernt.</translation>
    </message>
    <message>
        <source>column '%1' is converted from %2 to %3.</source>
        <translation>Spalte „%1“ wird von %2 in %3 umgerechnet.</translation>
    </message>
    <message>
        <source>column '%1' is empty in the range of time that was chosen.</source>
        <translation>Spalte „%1“ ist im gewählten Zeitbereich leer.</translation>
    </message>
    <message>
        <source>column '%1' is in %2, and is taken for %3 as it stands, not converted to %4.</source>
        <translation>Spalte „%1“ ist in %2 angegeben und wird unverändert für %3 verwendet, ohne Umrechnung in %4.</translation>
    </message>
    <message>
        <source>column '%1' is taken for %2.</source>
        <translation>Spalte „%1“ wird für %2 verwendet.</translation>
    </message>
    <message>
        <source>column '%1' states no unit, and is taken for seconds, so the record lasts %2 s. If it does not, choose the column's unit, as with --unit t=ms.</source>
        <translation>Spalte „%1“ nennt keine Einheit und gilt als Sekunden, die Messung dauert also %2 s. Wenn das nicht stimmt, wählen Sie die Einheit der Spalte, etwa mit --unit t=ms.</translation>
    </message>
    <message>
        <source>column '%1' states no unit. Its numbers look like Unix times in %2, and were read so.</source>
        <translation>Spalte „%1“ nennt keine Einheit. Ihre Zahlen sehen aus wie Unix-Zeiten in %2 und wurden so gelesen.</translation>
    </message>
    <message>
        <source>column '%1' states no unit. Its numbers look like dates in days, as spreadsheets count them, and were read so.</source>
        <translation>Spalte „%1“ nennt keine Einheit. Ihre Zahlen sehen aus wie Datumswerte in Tagen, wie Tabellenkalkulationen sie zählen, und wurden so gelesen.</translation>
    </message>
    <message>
        <source>contacts and slack ropes change their law at events, so no one formula gives the rates. The formats text, latex and json show their cases.</source>
        <translation>Kontakte und schlaffe Seile wechseln ihr Gesetz bei Ereignissen, daher liefert keine einzelne Formel die Ableitungen. Die Formate text, latex und json zeigen die Fälle.</translation>
    </message>
    <message>
        <source>coordinate</source>
        <translation>Koordinate</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>delay margin/s</source>
        <translation>Totzeitreserve/s</translation>
    </message>
    <message>
        <source>depends on itself in a cycle: %1.</source>
        <translation>hängt im Kreis von sich selbst ab: %1.</translation>
    </message>
    <message>
        <source>disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>dissipated</source>
        <translation>dissipiert</translation>
    </message>
    <message>
        <source>does not go with a coefficient, which takes its place. Give one of the two.</source>
        <translation>passt nicht zu einem Reibwert, der an ihre Stelle tritt. Geben Sie eines von beiden an.</translation>
    </message>
    <message>
        <source>does not go with a fixed mass, which has no coordinate.</source>
        <translation>passt nicht zu einer befestigten Masse, denn sie hat keine Koordinate.</translation>
    </message>
    <message>
        <source>does not go with a free mass, which nothing carries.</source>
        <translation>Passt nicht zu einer freien Masse, die von nichts getragen wird.</translation>
    </message>
    <message>
        <source>does not go with a law, which takes its place. Give one of the two.</source>
        <translation>passt nicht zu einer Kennlinie, die an seine Stelle tritt. Geben Sie eines von beiden an.</translation>
    </message>
    <message>
        <source>does not go with an end that is wound on a drum, since it acts along the tangent.</source>
        <translation>Passt nicht zu einem auf eine Trommel gewickelten Ende, da es längs der Tangente wirkt.</translation>
    </message>
    <message>
        <source>does not go with this rod. Give either capacity, conductance and loss, or a material.</source>
        <translation>passt nicht zu diesem Wärmestab. Geben Sie entweder Wärmekapazität, Leitwert und Verlust an oder einen Werkstoff.</translation>
    </message>
    <message>
        <source>entry %1 must be { … } with some of these fields: %2.</source>
        <translation>Eintrag %1 muss { … } mit einigen dieser Felder sein: %2.</translation>
    </message>
    <message>
        <source>entry %1: %2</source>
        <translation>Eintrag %1: %2</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>every pole of an observer needs a negative real part, or its estimate does not converge.</source>
        <translation>jeder Pol eines Beobachters braucht einen negativen Realteil, sonst konvergiert seine Schätzung nicht.</translation>
    </message>
    <message>
        <source>exact βL</source>
        <translation>exaktes βL</translation>
    </message>
    <message>
        <source>ffmpeg could not be started: %1.</source>
        <translation>ffmpeg ließ sich nicht starten: %1.</translation>
    </message>
    <message>
        <source>ffmpeg ended before the video was finished, and gave no reason.</source>
        <translation>ffmpeg hat sich vor dem Ende des Videos ohne Begründung beendet.</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg ist gescheitert: %1</translation>
    </message>
    <message>
        <source>ffmpeg has no %1 encoder that can write this video. Install an ffmpeg with %2, or choose another format or a smaller size.</source>
        <translation>ffmpeg hat keinen %1-Encoder, der dieses Video schreiben kann. Installieren Sie ein ffmpeg mit %2, oder wählen Sie ein anderes Format oder eine kleinere Größe.</translation>
    </message>
    <message>
        <source>ffmpeg wrote no video.</source>
        <translation>ffmpeg hat kein Video geschrieben.</translation>
    </message>
    <message>
        <source>field '%1'</source>
        <translation>Feld „%1“</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fest</translation>
    </message>
    <message>
        <source>for the unit %1, its formula must give cycles per second. If it gives rad/s, divide it by 2*pi.</source>
        <translation>für die Einheit %1 muss die Formel Perioden pro Sekunde ergeben. Ergibt sie rad/s, teilen Sie durch 2*pi.</translation>
    </message>
    <message>
        <source>formulas in an .xls workbook are read as empty cells. If values are missing, save it as .xlsx or CSV.</source>
        <translation>Formeln in einer .xls-Arbeitsmappe werden als leere Zellen gelesen. Falls Werte fehlen, speichern Sie sie als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>formulas without a stored value were read as empty cells: %1 of them, from cell %2 on. Open the workbook in a spreadsheet program and save it again.</source>
        <translation>Formeln ohne gespeicherten Wert wurden als leere Zellen gelesen: %1 Stück, ab Zelle %2. Öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>friction and stops change their law at events, so no one formula gives the rates. The formats text, latex and json show their cases.</source>
        <translation>Reibung und Anschläge wechseln ihr Gesetz bei Ereignissen, daher liefert keine einzelne Formel die Ableitungen. Die Formate text, latex und json zeigen die Fälle.</translation>
    </message>
    <message>
        <source>further notes: %1</source>
        <translation>weitere Hinweise: %1</translation>
    </message>
    <message>
        <source>gain margin</source>
        <translation>Amplitudenreserve</translation>
    </message>
    <message>
        <source>gain margin %1</source>
        <translation>Ampl.-Reserve %1</translation>
    </message>
    <message>
        <source>has more than the limit of %1 entries.</source>
        <translation>hat mehr Einträge als die Grenze von %1.</translation>
    </message>
    <message>
        <source>has more than the limit of %1 parts.</source>
        <translation>hat mehr als die zulässigen %1 Bauteile.</translation>
    </message>
    <message>
        <source>has more than the limit of %1 questions.</source>
        <translation>hat mehr als die erlaubten %1 Fragen.</translation>
    </message>
    <message>
        <source>has more than the limit of %1 steps.</source>
        <translation>hat mehr als die zulässigen %1 Schritte.</translation>
    </message>
    <message>
        <source>has no finite value. Look for a division by zero, an overflow or a root of a negative number.</source>
        <translation>hat keinen endlichen Wert. Suchen Sie nach einer Division durch null, einem Überlauf oder der Wurzel aus einer negativen Zahl.</translation>
    </message>
    <message>
        <source>heat</source>
        <translation>Wärme</translation>
    </message>
    <message>
        <source>heat is fed in or drawn off, so there are none; it runs from %1 to %2 °C.</source>
        <translation>Es gibt keine, da Wärme zu- oder abgeführt wird; die Temperatur reicht von %1 bis %2 °C.</translation>
    </message>
    <message>
        <source>hoop</source>
        <translation>Reifen</translation>
    </message>
    <message>
        <source>in '%1', an operator such as * is missing before '%2'.</source>
        <translation>In „%1“ fehlt vor „%2“ ein Operator wie *.</translation>
    </message>
    <message>
        <source>in column '%1', %2 was read as %3, since other columns have the other decimal mark.</source>
        <translation>In Spalte „%1“ wurde %2 als %3 gelesen, da andere Spalten das andere Dezimalzeichen haben.</translation>
    </message>
    <message>
        <source>in entry %1, %2</source>
        <translation>in Eintrag %1: %2</translation>
    </message>
    <message>
        <source>in this position the link has no inertia about its hinge. Give it an inertia, or move its centre of mass off the hinge.</source>
        <translation>In dieser Lage hat der Stab kein Trägheitsmoment um sein Gelenk. Geben Sie ihm eines oder rücken Sie seinen Schwerpunkt vom Gelenk weg.</translation>
    </message>
    <message>
        <source>input '%1'</source>
        <translation>Eingang „%1“</translation>
    </message>
    <message>
        <source>is %1 m at z = %2 m, where the support holds the beam at 0.</source>
        <translation>ist %1 m bei z = %2 m, wo das Lager den Balken auf 0 hält.</translation>
    </message>
    <message>
        <source>is %1 m, beyond the end of the rod at %2 m.</source>
        <translation>ist %1 m und liegt damit hinter dem Ende des Wärmestabs bei %2 m.</translation>
    </message>
    <message>
        <source>is %1 °C, below absolute zero, which is −273.15 °C.</source>
        <translation>ist %1 °C und liegt damit unter dem absoluten Nullpunkt von −273,15 °C.</translation>
    </message>
    <message>
        <source>is %1, below the lower limit of %2.</source>
        <translation>ist %1 und liegt damit unter der Untergrenze %2.</translation>
    </message>
    <message>
        <source>is %1, but a bowl must be wider than the wheel, whose radius is %2. A hill has a radius below 0.</source>
        <translation>Ist %1, aber eine Mulde muss weiter sein als das Rad, dessen Radius %2 ist. Eine Kuppe hat einen Radius unter 0.</translation>
    </message>
    <message>
        <source>is %1, but must be greater than min, which is %2.</source>
        <translation>ist %1, muss aber größer sein als min, also als %2.</translation>
    </message>
    <message>
        <source>is %1, less than the sliding coefficient of %2.</source>
        <translation>ist %1 und damit kleiner als der Gleitreibungskoeffizient %2.</translation>
    </message>
    <message>
        <source>is %1, less than the sliding force of %2.</source>
        <translation>ist %1 und damit kleiner als die Gleitkraft %2.</translation>
    </message>
    <message>
        <source>is a folder, not a file.</source>
        <translation>ist ein Ordner und keine Datei.</translation>
    </message>
    <message>
        <source>is empty. Give a number or a formula.</source>
        <translation>ist leer. Geben Sie eine Zahl oder eine Formel an.</translation>
    </message>
    <message>
        <source>is for a still picture; use --from and --duration</source>
        <translation>gilt für ein Standbild; verwenden Sie --from und --duration</translation>
    </message>
    <message>
        <source>is for the kinds loop-bode, loop-nyquist, locus and diagram</source>
        <translation>gilt für die Arten loop-bode, loop-nyquist, locus und diagram</translation>
    </message>
    <message>
        <source>is for the kinds time and phase</source>
        <translation>gilt für die Arten time und phase</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB.</source>
        <translation>ist größer als die zulässigen %1 MB.</translation>
    </message>
    <message>
        <source>is measured, and a notebook needs a formula for each input.</source>
        <translation>ist gemessen, und ein Notebook braucht für jeden Eingang eine Formel.</translation>
    </message>
    <message>
        <source>is missing.</source>
        <translation>fehlt.</translation>
    </message>
    <message>
        <source>is missing. A stop needs a min, a max or both.</source>
        <translation>fehlt. Ein Anschlag braucht min, max oder beides.</translation>
    </message>
    <message>
        <source>is missing. Attach this end to a part.</source>
        <translation>fehlt. Befestigen Sie dieses Ende an einem Bauteil.</translation>
    </message>
    <message>
        <source>is missing. Give a conductance, a radiation or both.</source>
        <translation>fehlt. Geben Sie einen Leitwert, eine Strahlung oder beides an.</translation>
    </message>
    <message>
        <source>is missing. Name the body that carries it.</source>
        <translation>Fehlt. Nennen Sie den tragenden Körper.</translation>
    </message>
    <message>
        <source>is no text file. Save the list as text or CSV, with one student on each line.</source>
        <translation>ist keine Textdatei. Speichern Sie die Liste als Text oder CSV, mit einer Person je Zeile.</translation>
    </message>
    <message>
        <source>is only for a rope that can go slack.</source>
        <translation>gilt nur für ein Seil, das schlaff werden kann.</translation>
    </message>
    <message>
        <source>is too fine: the values would have more than nine digits.</source>
        <translation>ist zu fein: Die Werte hätten mehr als neun Ziffern.</translation>
    </message>
    <message>
        <source>is too large: %1.</source>
        <translation>ist zu groß: %1.</translation>
    </message>
    <message>
        <source>it follows from the other couplings, so the balances do not decide its force. Integrate Lagrange’s equations instead.</source>
        <translation>Es folgt aus den übrigen Kopplungen, daher legen Schwerpunkt- und Drallsatz seine Kraft nicht fest. Integrieren Sie stattdessen die Lagrange-Gleichungen.</translation>
    </message>
    <message>
        <source>it has a corner or a gap at %1 = %2, where no finite force could keep the mass on it. Round it off, as with sqrt(x^2 + 0.01^2) for abs(x).</source>
        <translation>Die Bahn hat bei %1 = %2 einen Knick oder eine Lücke, wo keine endliche Kraft die Masse auf ihr halten könnte. Runden Sie sie ab, etwa mit sqrt(x^2 + 0.01^2) statt abs(x).</translation>
    </message>
    <message>
        <source>it has a cusp at %1 = %2, where it has no direction. Keep the mass away from there, or give the path by another coordinate.</source>
        <translation>Die Bahn hat bei %1 = %2 eine Spitze und dort keine Richtung. Halten Sie die Masse von dort fern, oder beschreiben Sie die Bahn mit einer anderen Koordinate.</translation>
    </message>
    <message>
        <source>it has room for %1 plots of the run. The others are only figures.</source>
        <translation>Es bietet Platz für %1 Diagramme des Laufs. Die übrigen gibt es nur als Abbildungen.</translation>
    </message>
    <message>
        <source>it has swung nearly half a turn round its drum. Beyond that, its length is wrong by a whole turn.</source>
        <translation>Das Bauteil ist fast eine halbe Umdrehung um seine Trommel geschwenkt. Darüber hinaus ist seine Länge um eine ganze Windung falsch.</translation>
    </message>
    <message>
        <source>it is no sum of products f(z)·g(t), so it is written out point by point, and that is too long for more than %1 elements.</source>
        <translation>sie ist keine Summe von Produkten f(z)·g(t) und wird daher Punkt für Punkt ausgeschrieben, was bei mehr als %1 Elementen zu lang ist.</translation>
    </message>
    <message>
        <source>it jumps by %1 m, which no link, pin, contact or damper can follow with finite energy. Smooth the jump, as with tanh(x/0.01).</source>
        <translation>es springt um %1 m. Dem kann kein Stab, Gelenk, Kontakt oder Dämpfer mit endlicher Energie folgen. Glätten Sie den Sprung, etwa mit tanh(x/0.01).</translation>
    </message>
    <message>
        <source>it jumps by %1, which no body can follow with finite energy. Smooth the jump, as with tanh(x/0.01).</source>
        <translation>Der Wert springt um %1, und dem kann kein Körper mit endlicher Energie folgen. Glätten Sie den Sprung, etwa mit tanh(x/0.01).</translation>
    </message>
    <message>
        <source>it locks the parts that it joins, so that they have no freedom left. Take a coupling away, or free a part.</source>
        <translation>Es sperrt die verbundenen Bauteile, sodass ihnen kein Freiheitsgrad bleibt. Entfernen Sie eine Kopplung, oder geben Sie ein Bauteil frei.</translation>
    </message>
    <message>
        <source>it reads a signal that answers at once to its input %1, and this algebraic loop has no solution. Change the gain, give it a sample time, or pass the signal through a state.</source>
        <translation>er liest ein Signal, das sofort auf seinen Eingang %1 antwortet, und diese algebraische Schleife hat keine Lösung. Ändern Sie die Verstärkung, geben Sie eine Abtastzeit an, oder führen Sie das Signal über einen Zustand.</translation>
    </message>
    <message>
        <source>it slides in the steady motion of the drives, and there is no linear model of sliding friction.</source>
        <translation>Er gleitet in der stationären Bewegung der Antriebe, und für Gleitreibung gibt es kein lineares Modell.</translation>
    </message>
    <message>
        <source>it takes hold and lets go without end, so the run cannot go on.</source>
        <translation>Der Kontakt greift und löst sich endlos, daher kann der Lauf nicht weitergehen.</translation>
    </message>
    <message>
        <source>its force has no finite slope by %1 at the equilibrium, so it cannot be linearised.</source>
        <translation>seine Kraft hat in der Ruhelage keine endliche Ableitung nach %1 und lässt sich daher nicht linearisieren.</translation>
    </message>
    <message>
        <source>its formula gives %1, which is no %2. Check the unit.</source>
        <translation>ihre Formel liefert %1, und das passt nicht zu %2. Prüfen Sie die Einheit.</translation>
    </message>
    <message>
        <source>its formula has no finite slope by %1 at the equilibrium, so it cannot be linearised.</source>
        <translation>seine Formel hat in der Ruhelage keine endliche Ableitung nach %1 und lässt sich daher nicht linearisieren.</translation>
    </message>
    <message>
        <source>its formula seems to convert to %1 by itself. It must give SI, which is then converted.</source>
        <translation>die Formel scheint selbst in %1 umzurechnen. Sie muss SI-Einheiten ergeben, die dann umgerechnet werden.</translation>
    </message>
    <message>
        <source>its friction raises its own normal force without bound, so rigid bodies have no motion from here on (Painlevé's paradox). Lower the coefficient, or put a spring in the way of the force.</source>
        <translation>die Reibung erhöht die eigene Normalkraft ohne Grenze, daher gibt es für starre Körper von hier an keine Bewegung (Painlevé-Paradoxon). Verringern Sie den Koeffizienten, oder legen Sie eine Feder in den Kraftfluss.</translation>
    </message>
    <message>
        <source>its two bodies overlap, and cannot be moved apart. Move one of them, or make a radius smaller.</source>
        <translation>die beiden Körper überlappen sich und lassen sich nicht auseinanderschieben. Verschieben Sie einen, oder verkleinern Sie einen Radius.</translation>
    </message>
    <message>
        <source>its velocity can jump, and a notebook has no impulses. Give it a smooth motion.</source>
        <translation>seine Geschwindigkeit kann springen, und ein Notebook kennt keine Stöße. Geben Sie ihm eine glatte Bewegung.</translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation>kinetisch</translation>
    </message>
    <message>
        <source>left out as settings or remarks beside the data: the file's column %1.</source>
        <translation>als Einstellungen oder Anmerkungen neben den Daten ausgelassen: Spalte %1 der Datei.</translation>
    </message>
    <message>
        <source>lies at %1 m, off the beam, which reaches from 0 to %2 m.</source>
        <translation>liegt bei %1 m und damit außerhalb des Balkens, der von 0 bis %2 m reicht.</translation>
    </message>
    <message>
        <source>lies at %1 m, off the rod '%2', which reaches from 0 to %3 m.</source>
        <translation>liegt bei %1 m und damit außerhalb des Wärmestabs „%2“, der von 0 bis %3 m reicht.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linear</translation>
    </message>
    <message>
        <source>max, min, rms, mean, final, settling or amplitude of a signal, as in max(q)</source>
        <translation>max, min, rms, mean, final, settling oder amplitude eines Signals, wie in max(q)</translation>
    </message>
    <message>
        <source>may be given once or twice</source>
        <translation>darf ein- oder zweimal angegeben werden</translation>
    </message>
    <message>
        <source>mode %1 is a free motion, which has no damping ratio.</source>
        <translation>die Eigenform %1 ist eine freie Bewegung und hat keinen Dämpfungsgrad.</translation>
    </message>
    <message>
        <source>model, simulate and analyse dynamic systems</source>
        <translation>dynamische Systeme modellieren, simulieren und analysieren</translation>
    </message>
    <message>
        <source>moment and shear</source>
        <translation>Moment und Querkraft</translation>
    </message>
    <message>
        <source>must be a distance or [along, across].</source>
        <translation>muss ein Abstand oder [längs, quer] sein.</translation>
    </message>
    <message>
        <source>must be a heat mass's id, or {"part": rod, "at": z}.</source>
        <translation>muss die Kennung einer Wärmekapazität sein oder {"part": Wärmestab, "at": z}.</translation>
    </message>
    <message>
        <source>must be a heat mass's id, {"part": rod, "at": z} or {"temperature": …}.</source>
        <translation>muss die Kennung einer Wärmekapazität sein, {"part": Wärmestab, "at": z} oder {"temperature": …}.</translation>
    </message>
    <message>
        <source>must be a list in [ ].</source>
        <translation>muss eine Liste in [ ] sein.</translation>
    </message>
    <message>
        <source>must be a list of names in quotes.</source>
        <translation>muss eine Liste von Namen in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>must be a list of numbers, and of [re, im] for conjugate pairs.</source>
        <translation>muss eine Liste von Zahlen sein, mit [re, im] für konjugierte Paare.</translation>
    </message>
    <message>
        <source>must be a list of one or more entries { … }, whose fields are: %1.</source>
        <translation>muss eine Liste von einem oder mehreren Einträgen { … } mit diesen Feldern sein: %1.</translation>
    </message>
    <message>
        <source>must be a list of two or more points and circles.</source>
        <translation>Muss eine Liste von mindestens zwei Punkten oder Kreisen sein.</translation>
    </message>
    <message>
        <source>must be a name in quotes.</source>
        <translation>muss ein Name in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>must be a number from 1e-12 to 1e12.</source>
        <translation>muss eine Zahl von 1e-12 bis 1e12 sein.</translation>
    </message>
    <message>
        <source>must be a number or a formula in quotes.</source>
        <translation>muss eine Zahl oder eine Formel in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>must be a number, a formula of i, or a list of them.</source>
        <translation>muss eine Zahl, eine Formel in i oder eine Liste davon sein.</translation>
    </message>
    <message>
        <source>must be a number.</source>
        <translation>muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>must be a pair [x, y], since the mass is free.</source>
        <translation>muss ein Paar [x, y] sein, da die Masse frei beweglich ist.</translation>
    </message>
    <message>
        <source>must be a pair [x, y].</source>
        <translation>muss ein Paar [x, y] sein.</translation>
    </message>
    <message>
        <source>must be a pair of names, since the mass is free.</source>
        <translation>muss ein Paar von Namen sein, da die Masse frei beweglich ist.</translation>
    </message>
    <message>
        <source>must be a part's id, or {"part": id, "at": [along, across]}.</source>
        <translation>muss die Kennung eines Bauteils sein oder {"part": Kennung, "at": [längs, quer]}.</translation>
    </message>
    <message>
        <source>must be a part's id.</source>
        <translation>muss die Kennung eines Bauteils sein.</translation>
    </message>
    <message>
        <source>must be a triple [x, y, angle].</source>
        <translation>Muss ein Tripel [x, y, Winkel] sein.</translation>
    </message>
    <message>
        <source>must be a whole number from 0 to %1.</source>
        <translation>muss eine ganze Zahl von 0 bis %1 sein.</translation>
    </message>
    <message>
        <source>must be a whole number from 1 to %1, but is %2.</source>
        <translation>muss eine ganze Zahl von 1 bis %1 sein, ist aber %2.</translation>
    </message>
    <message>
        <source>must be an angle, "free" or "fixed".</source>
        <translation>muss ein Winkel, "free" oder "fixed" sein.</translation>
    </message>
    <message>
        <source>must be an object in { }.</source>
        <translation>muss ein Objekt in { } sein.</translation>
    </message>
    <message>
        <source>must be from %1 to %2</source>
        <translation>muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
        <source>must be from 0 to 1, but is %1.</source>
        <translation>muss zwischen 0 und 1 liegen, ist aber %1.</translation>
    </message>
    <message>
        <source>must be greater than 0, but is %1.</source>
        <translation>muss größer als 0 sein, ist aber %1.</translation>
    </message>
    <message>
        <source>must be greater than 0, since there is no inductance.</source>
        <translation>muss größer als 0 sein, da es keine Induktivität gibt.</translation>
    </message>
    <message>
        <source>must be like 1280x720, with sides from %1 to %2</source>
        <translation>muss die Form 1280x720 haben, mit Seiten von %1 bis %2</translation>
    </message>
    <message>
        <source>must be one of: %1.</source>
        <translation>muss einer dieser Werte sein: %1.</translation>
    </message>
    <message>
        <source>must be text in quotes.</source>
        <translation>muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>must be the name of an input, in quotes.</source>
        <translation>muss der Name eines Eingangs in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>must be the number %1.</source>
        <translation>muss die Zahl %1 sein.</translation>
    </message>
    <message>
        <source>must be three names, for x, y and the angle.</source>
        <translation>Muss aus drei Namen bestehen, für x, y und den Winkel.</translation>
    </message>
    <message>
        <source>must be true or false.</source>
        <translation>muss true oder false sein.</translation>
    </message>
    <message>
        <source>must be two positive numbers.</source>
        <translation>muss aus zwei positiven Zahlen bestehen.</translation>
    </message>
    <message>
        <source>must be { … } with these fields: %1.</source>
        <translation>muss { … } mit diesen Feldern sein: %1.</translation>
    </message>
    <message>
        <source>must be {"around": id, "radius": r, "sense": "clockwise"}, or "anticlockwise".</source>
        <translation>Muss {"around": id, "radius": r, "sense": "clockwise"} sein, oder mit "anticlockwise".</translation>
    </message>
    <message>
        <source>must be {"temperature": …}, {"heat_flow": …} or {"temperature": …, "conductance": …}.</source>
        <translation>muss {"temperature": …}, {"heat_flow": …} oder {"temperature": …, "conductance": …} sein.</translation>
    </message>
    <message>
        <source>must name two signals.</source>
        <translation>muss zwei Signale nennen.</translation>
    </message>
    <message>
        <source>must not be 0.</source>
        <translation>Darf nicht 0 sein.</translation>
    </message>
    <message>
        <source>must not be below the lowest value, which is %1.</source>
        <translation>darf nicht unter dem kleinsten Wert %1 liegen.</translation>
    </message>
    <message>
        <source>must not be less than min.</source>
        <translation>darf nicht kleiner als min sein.</translation>
    </message>
    <message>
        <source>must not be negative, but is %1.</source>
        <translation>darf nicht negativ sein, ist aber %1.</translation>
    </message>
    <message>
        <source>names more than the limit of %1 students.</source>
        <translation>nennt mehr als die erlaubten %1 Personen.</translation>
    </message>
    <message>
        <source>names no student. Write one name or number on each line.</source>
        <translation>nennt niemanden. Schreiben Sie in jede Zeile einen Namen oder eine Nummer.</translation>
    </message>
    <message>
        <source>names the body that the friction is on. Name another.</source>
        <translation>nennt den Körper, an dem die Reibung wirkt. Nennen Sie einen anderen.</translation>
    </message>
    <message>
        <source>near t = %1 s a step has passed over one in a formula of '%2'. Make it wider.</source>
        <translation>nahe t = %1 s hat ein Schritt einen Puls oder eine Zone in einer Formel von „%2“ übersprungen. Verbreitern Sie die Stelle.</translation>
    </message>
    <message>
        <source>needs .html</source>
        <translation>braucht .html</translation>
    </message>
    <message>
        <source>needs .png, .svg or .pdf</source>
        <translation>braucht .png, .svg oder .pdf</translation>
    </message>
    <message>
        <source>needs a track with a normal force. In a hinge, give a torque instead.</source>
        <translation>braucht eine Führung mit einer Normalkraft. Geben Sie in einem Gelenk stattdessen ein Moment an.</translation>
    </message>
    <message>
        <source>needs three numbers: P,I,D</source>
        <translation>braucht drei Zahlen: P,I,D</translation>
    </message>
    <message>
        <source>no PID from %1 to %2 was found that makes the loop stable. Measure another signal, or use an LQR.</source>
        <translation>Es wurde kein PID-Regler von %1 nach %2 gefunden, der den Kreis stabilisiert. Messen Sie ein anderes Signal oder verwenden Sie einen LQR.</translation>
    </message>
    <message>
        <source>no column holds ascending times, and the file states no sample interval. Choose the column of times.</source>
        <translation>Keine Spalte enthält aufsteigende Zeiten, und die Datei nennt kein Abtastintervall. Wählen Sie die Zeitspalte.</translation>
    </message>
    <message>
        <source>no column is mapped to a signal, so there is nothing to compare.</source>
        <translation>Keine Spalte ist einem Signal zugeordnet, es gibt also nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>no controller drives %1, so there is no loop. Add one, or design one.</source>
        <translation>kein Regler stellt %1, daher gibt es keinen Regelkreis. Fügen Sie einen hinzu oder entwerfen Sie einen.</translation>
    </message>
    <message>
        <source>no equilibrium was found from this pose: the loads on %1 do not balance. The model is too large to try other poses, so there may still be one.</source>
        <translation>Von dieser Stellung aus wurde keine Ruhelage gefunden: Die Lasten auf %1 gleichen sich nicht aus. Das Modell ist zu groß, um andere Stellungen zu versuchen, es kann also dennoch eine geben.</translation>
    </message>
    <message>
        <source>no feedback to %1 makes the model stable: it cannot move a mode that does not die out by itself.</source>
        <translation>Keine Rückführung auf %1 stabilisiert das Modell: Eine Eigenbewegung, die nicht von selbst abklingt, ist darüber nicht steuerbar.</translation>
    </message>
    <message>
        <source>no forces were found that suit all the contacts at once. Either rigid friction has none (Painlevé's paradox), or the bodies are wedged almost exactly. Lower the coefficient, or change a size a little.</source>
        <translation>es wurden keine Kräfte gefunden, die zu allen Kontakten zugleich passen. Entweder gibt es bei starrer Reibung keine (Painlevé-Paradoxon), oder die Körper sind fast genau eingekeilt. Verringern Sie den Koeffizienten, oder ändern Sie ein Maß ein wenig.</translation>
    </message>
    <message>
        <source>no parameter is chosen to be fitted.</source>
        <translation>Es ist kein Parameter zum Anpassen gewählt.</translation>
    </message>
    <message>
        <source>no pose fits both this and the other couplings and pins. They contradict each other.</source>
        <translation>Keine Lage passt zugleich hierzu und zu den übrigen Kopplungen und Bolzen. Sie widersprechen einander.</translation>
    </message>
    <message>
        <source>no pose fits this rope: it stays %1 m too long or too short. Change a length, or move a part.</source>
        <translation>Keine Lage passt zu diesem Seil: Es bleibt %1 m zu lang oder zu kurz. Ändern Sie eine Länge, oder verschieben Sie ein Bauteil.</translation>
    </message>
    <message>
        <source>no preload holds '%1' where its coordinate is 0. It needs a spring without a rest length or angle that acts against its weight.</source>
        <translation>keine Vorspannung hält „%1“ bei der Koordinate 0. Dazu muss eine Feder gegen das Gewicht wirken, die weder Ruhelänge noch Ruhewinkel hat.</translation>
    </message>
    <message>
        <source>no row lies from %1 s to %2 s: the times run from %3 s to %4 s.</source>
        <translation>Zwischen %1 s und %2 s liegt keine Zeile: Die Zeiten reichen von %3 s bis %4 s.</translation>
    </message>
    <message>
        <source>no rows are left to test the fit on. End the range earlier to keep some.</source>
        <translation>Es bleiben keine Zeilen, um die Anpassung zu prüfen. Lassen Sie den Bereich dafür früher enden.</translation>
    </message>
    <message>
        <source>no run of the sweep gives a result.</source>
        <translation>Kein Lauf der Parametervariation liefert ein Ergebnis.</translation>
    </message>
    <message>
        <source>no state weight may be negative, and the input weight must be greater than 0.</source>
        <translation>Kein Zustandsgewicht darf negativ sein, und das Gewicht der Stellgröße muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>not all modes swing, so mode %1 has no damping ratio of its own.</source>
        <translation>nicht alle Eigenformen schwingen, daher hat die Eigenform %1 keinen eigenen Dämpfungsgrad.</translation>
    </message>
    <message>
        <source>not checked for more than %1 cells.</source>
        <translation>wird bei mehr als %1 Zellen nicht geprüft.</translation>
    </message>
    <message>
        <source>not checked: %1</source>
        <translation>nicht geprüft: %1</translation>
    </message>
    <message>
        <source>not determined</source>
        <translation>nicht bestimmbar</translation>
    </message>
    <message>
        <source>nothing that the controller does to %1 comes back to it, so there is no loop. Check its gains and what it measures.</source>
        <translation>nichts, was der Regler an %1 bewirkt, kommt zu ihm zurück, daher gibt es keinen Regelkreis. Prüfen Sie seine Verstärkungen und was er misst.</translation>
    </message>
    <message>
        <source>off by %1 of the energy exchanged (limit %2).</source>
        <translation>weicht um %1 der umgesetzten Energie ab (Grenze %2).</translation>
    </message>
    <message>
        <source>off by %1 of the heat exchanged (limit %2).</source>
        <translation>weicht um %1 der ausgetauschten Wärme ab (Grenze %2).</translation>
    </message>
    <message>
        <source>on the rows that were not fitted, the run fails: %1</source>
        <translation>Auf den nicht angepassten Zeilen scheitert der Lauf: %1</translation>
    </message>
    <message>
        <source>one check fails.</source>
        <translation>Eine Prüfung ist nicht bestanden.</translation>
    </message>
    <message>
        <source>one element that is clamped at both ends cannot move. Take more.</source>
        <translation>ein einziges, beidseitig eingespanntes Element kann sich nicht bewegen. Nehmen Sie mehr.</translation>
    </message>
    <message>
        <source>one of its straight runs has no length left, and the parts pass through each other from here on. Move them apart, or add a stop.</source>
        <translation>Eines seiner geraden Stücke ist aufgebraucht, und die Bauteile durchdringen einander von hier an. Rücken Sie sie auseinander, oder setzen Sie einen Anschlag.</translation>
    </message>
    <message>
        <source>one of its straight runs has no length left, so the run cannot go on. Move the parts apart, or add a stop.</source>
        <translation>Eines seiner geraden Stücke ist aufgebraucht, daher kann der Lauf nicht weitergehen. Rücken Sie die Bauteile auseinander, oder setzen Sie einen Anschlag.</translation>
    </message>
    <message>
        <source>one picture holds %1 plots at most.</source>
        <translation>Ein Bild fasst höchstens %1 Diagramme.</translation>
    </message>
    <message>
        <source>only PNG, SVG and PDF pictures can be transparent.</source>
        <translation>Nur Bilder in PNG, SVG und PDF können transparent sein.</translation>
    </message>
    <message>
        <source>only a PDF has a separate key</source>
        <translation>nur ein PDF hat getrennte Lösungen</translation>
    </message>
    <message>
        <source>only a letter can have an index in a formula.</source>
        <translation>In einer Formel kann nur ein Buchstabe einen Index haben.</translation>
    </message>
    <message>
        <source>only vectors and matrices of real numbers are read, also within structs and cells. Left out: %1.</source>
        <translation>Gelesen werden nur Vektoren und Matrizen aus reellen Zahlen, auch in Strukturen und Cell-Arrays. Weggelassen: %1.</translation>
    </message>
    <message>
        <source>output '%1'</source>
        <translation>Ausgang „%1“</translation>
    </message>
    <message>
        <source>parameter '%1'</source>
        <translation>Parameter „%1“</translation>
    </message>
    <message>
        <source>part '%1'</source>
        <translation>Bauteil „%1“</translation>
    </message>
    <message>
        <source>part of the state at %1 s is not measured. It comes from a run that begins at %2 s with the model's start.</source>
        <translation>ein Teil des Zustands bei %1 s ist nicht gemessen. Er stammt aus einem Lauf, der bei %2 s mit den Anfangswerten des Modells beginnt.</translation>
    </message>
    <message>
        <source>peak moment</source>
        <translation>größtes Moment</translation>
    </message>
    <message>
        <source>peak shear</source>
        <translation>größte Querkraft</translation>
    </message>
    <message>
        <source>phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>phase margin %1°</source>
        <translation>Phasenreserve %1°</translation>
    </message>
    <message>
        <source>phase margin/°</source>
        <translation>Phasenreserve/°</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>gelenkig</translation>
    </message>
    <message>
        <source>poles are placed for up to %1 states, and the model has %2.</source>
        <translation>Pole werden bis zu %1 Zuständen vorgegeben, und das Modell hat %2.</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>potentiell</translation>
    </message>
    <message>
        <source>rounding makes this observer unstable. Choose poles nearer to the model's own.</source>
        <translation>Rundung macht diesen Beobachter instabil. Wählen Sie Pole näher an denen des Modells.</translation>
    </message>
    <message>
        <source>row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>runs with a warning: %1. The first has the value %2, and for '%3' at t = %4 s: %5</source>
        <translation>Läufe mit einer Warnung: %1. Der erste hat den Wert %2, und für „%3“ gilt bei t = %4 s: %5</translation>
    </message>
    <message>
        <source>shear force</source>
        <translation>Querkraft</translation>
    </message>
    <message>
        <source>sheet '%1': %2</source>
        <translation>Blatt „%1“: %2</translation>
    </message>
    <message>
        <source>skipped as no data: line %1.</source>
        <translation>übersprungen, da ohne Daten: Zeile %1.</translation>
    </message>
    <message>
        <source>skipped as part of another table: line %1.</source>
        <translation>als Teil einer anderen Tabelle übersprungen: Zeile %1.</translation>
    </message>
    <message>
        <source>skipped as text below the table: line %1.</source>
        <translation>als Text unter der Tabelle übersprungen: Zeile %1.</translation>
    </message>
    <message>
        <source>skipped as titles or settings above the table: line %1.</source>
        <translation>als Titel oder Einstellungen über der Tabelle übersprungen: Zeile %1.</translation>
    </message>
    <message>
        <source>skipped because the file ends in the middle of it: line %1.</source>
        <translation>übersprungen, da die Datei mitten darin endet: Zeile %1.</translation>
    </message>
    <message>
        <source>skipped because the time is that of the row before: line %1.</source>
        <translation>übersprungen, da die Zeit der vorigen Zeile gleicht: Zeile %1.</translation>
    </message>
    <message>
        <source>skipped for more or fewer cells than the other rows have: line %1.</source>
        <translation>übersprungen, da mit mehr oder weniger Zellen als die übrigen: Zeile %1.</translation>
    </message>
    <message>
        <source>skipped for want of a time: line %1.</source>
        <translation>übersprungen, da die Zeit fehlt: Zeile %1.</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>gleitet</translation>
    </message>
    <message>
        <source>sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>splitting each cell changes the temperatures by %1 of their range (limit %2).</source>
        <translation>Das Halbieren der Zellen ändert die Temperaturen um %1 ihrer Spanne (Grenze %2).</translation>
    </message>
    <message>
        <source>splitting each cell changes the temperatures by %1 of their range (limit %2). Use more cells.</source>
        <translation>Das Halbieren der Zellen ändert die Temperaturen um %1 ihrer Spanne (Grenze %2). Verwenden Sie mehr Zellen.</translation>
    </message>
    <message>
        <source>stage %1 needs a stiffness, a damping or both.</source>
        <translation>Glied %1 braucht eine Steifigkeit, eine Dämpfung oder beides.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>sticks</source>
        <translation>haftet</translation>
    </message>
    <message>
        <source>storey</source>
        <translation>Stockwerk</translation>
    </message>
    <message>
        <source>string</source>
        <translation>Saite</translation>
    </message>
    <message>
        <source>supplied</source>
        <translation>zugeführt</translation>
    </message>
    <message>
        <source>takes the place of a track. Give one of the two.</source>
        <translation>Tritt an die Stelle einer geraden Führung. Geben Sie nur eines von beiden an.</translation>
    </message>
    <message>
        <source>text and latex show every step; the others give the result (default: text)</source>
        <translation>text und latex zeigen jeden Schritt, die übrigen das Ergebnis (Vorgabe: text)</translation>
    </message>
    <message>
        <source>text must stand in straight double quotes ("), near: %1</source>
        <translation>Text muss in geraden doppelten Anführungszeichen (") stehen, in der Nähe von: %1</translation>
    </message>
    <message>
        <source>that would be %1 frames, and the limit is %2. Choose a shorter time, a lower frame rate or a higher speed.</source>
        <translation>Das wären %1 Bilder, zulässig sind %2. Wählen Sie eine kürzere Zeit, eine niedrigere Bildrate oder ein höheres Tempo.</translation>
    </message>
    <message>
        <source>the XML in this file is damaged or cut off. Save the file again.</source>
        <translation>Das XML in dieser Datei ist beschädigt oder abgeschnitten. Speichern Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>the absolute tolerance must not be negative.</source>
        <translation>die absolute Toleranz darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>the beam's stiffness and mass are too badly scaled to find its modes.</source>
        <translation>Steifigkeit und Masse des Balkens sind zu schlecht skaliert, um seine Eigenformen zu finden.</translation>
    </message>
    <message>
        <source>the bodies have %1 coordinates, and the limit for linearising in symbols is %2. The analysis gives the linear model in numbers.</source>
        <translation>die Körper haben %1 Koordinaten, und die Grenze für das Linearisieren in Symbolen ist %2. Die Analyse liefert das lineare Modell in Zahlen.</translation>
    </message>
    <message>
        <source>the body is free to turn, but has no inertia. Give it one.</source>
        <translation>Der Körper kann sich frei drehen, hat aber kein Trägheitsmoment. Geben Sie ihm eines.</translation>
    </message>
    <message>
        <source>the browser has too little memory for this.</source>
        <translation>der Browser hat dafür zu wenig Speicher.</translation>
    </message>
    <message>
        <source>the circles about '%1' and '%2' overlap. Move them apart, or make one smaller.</source>
        <translation>Die Kreise um „%1“ und „%2“ überlappen. Rücken Sie sie auseinander, oder verkleinern Sie einen.</translation>
    </message>
    <message>
        <source>the constraints and drives leave nothing free to move, so there is no linear model.</source>
        <translation>Die Bindungen und Antriebe lassen nichts frei beweglich, daher gibt es kein lineares Modell.</translation>
    </message>
    <message>
        <source>the contacts that touch add so many constraints that the limit of %1 is passed.</source>
        <translation>Die geschlossenen Kontakte fügen so viele Bindungen hinzu, dass die Grenze von %1 überschritten wird.</translation>
    </message>
    <message>
        <source>the count in '%1' must be a whole number from 1 to %2.</source>
        <translation>Die Anzahl in „%1“ muss eine ganze Zahl von 1 bis %2 sein.</translation>
    </message>
    <message>
        <source>the count must be a whole number from 1 to 1000.</source>
        <translation>Die Anzahl muss eine ganze Zahl von 1 bis 1000 sein.</translation>
    </message>
    <message>
        <source>the count of variants must be from 1 to %1.</source>
        <translation>die Anzahl der Varianten muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>the data cannot tell %1 apart: they can change together without changing any mapped signal. Fix one of them at a known value, or apply a known force or heat flow and map it to an input.</source>
        <translation>Die Daten können %1 nicht unterscheiden: Sie lassen sich gemeinsam ändern, ohne dass sich ein zugeordnetes Signal ändert. Halten Sie einen davon auf einem bekannten Wert fest, oder prägen Sie eine bekannte Kraft oder einen bekannten Wärmestrom auf und ordnen Sie diese Größe einem Eingang zu.</translation>
    </message>
    <message>
        <source>the data say nothing about %1: it changes no mapped signal in a way that the start could not. Leave it out, or measure a signal that depends on it.</source>
        <translation>Die Daten sagen nichts über %1: Der Parameter ändert kein zugeordnetes Signal anders, als es die Anfangswerte könnten. Lassen Sie ihn weg oder messen Sie ein Signal, das von ihm abhängt.</translation>
    </message>
    <message>
        <source>the dates in column '%1' were read with the day first, which makes the record shorter.</source>
        <translation>Die Datumsangaben in Spalte „%1“ wurden mit dem Tag zuerst gelesen, was die kürzere Aufzeichnung ergibt.</translation>
    </message>
    <message>
        <source>the dates in column '%1' were read with the month first, which makes the record shorter.</source>
        <translation>Die Datumsangaben in Spalte „%1“ wurden mit dem Monat zuerst gelesen, was die kürzere Aufzeichnung ergibt.</translation>
    </message>
    <message>
        <source>the drives leave nothing free to move.</source>
        <translation>Die Antriebe lassen keinen Freiheitsgrad übrig.</translation>
    </message>
    <message>
        <source>the duration must be 0 or more, and the interval greater than 0.</source>
        <translation>die Dauer muss 0 oder größer sein, und das Intervall größer als 0.</translation>
    </message>
    <message>
        <source>the duration must be greater than 0, and at most 1e15 s.</source>
        <translation>Die Dauer muss größer als 0 sein und darf höchstens 1e15 s betragen.</translation>
    </message>
    <message>
        <source>the ends of '%1' are %2 m apart where all coordinates are 0, so that is no pose of the model.</source>
        <translation>die Enden von „%1“ liegen %2 m auseinander, wenn alle Koordinaten 0 sind; das ist also keine Lage des Modells.</translation>
    </message>
    <message>
        <source>the equations are too large to derive. Try a smaller part of the model.</source>
        <translation>Die Gleichungen sind zu groß zum Herleiten. Versuchen Sie es mit einem kleineren Teil des Modells.</translation>
    </message>
    <message>
        <source>the equations are too large to derive: one would have more than %1 terms.</source>
        <translation>Die Gleichungen sind zu groß zum Herleiten: Eine hätte mehr als %1 Terme.</translation>
    </message>
    <message>
        <source>the equations are too large to derive: the limit is %1 links in series, or as much in several branches.</source>
        <translation>Die Gleichungen sind zu groß zum Herleiten: Zulässig sind %1 Stäbe in Reihe oder entsprechend viele in mehreren Zweigen.</translation>
    </message>
    <message>
        <source>the equations are too large to derive: there are %1 coordinates, and the limit is %2.</source>
        <translation>Die Gleichungen sind zu groß zum Herleiten: Es gibt %1 Koordinaten, zulässig sind %2.</translation>
    </message>
    <message>
        <source>the equations are too large to show: the limit is %1 heat masses, conductors and states.</source>
        <translation>die Gleichungen sind zu groß für die Anzeige: Die Grenze liegt bei %1 Wärmekapazitäten, Wärmeleitern und Zuständen.</translation>
    </message>
    <message>
        <source>the equations are too large to show: the limit is %1 springs, dampers, forces and torques.</source>
        <translation>Die Gleichungen sind zu groß zum Anzeigen: Zulässig sind %1 Federn, Dämpfer, Kräfte und Momente.</translation>
    </message>
    <message>
        <source>the equations are too large to show: there are %1 contacts, and the limit is %2.</source>
        <translation>Die Gleichungen sind zu groß zum Anzeigen: Es gibt %1 Kontakte, und die Grenze ist %2.</translation>
    </message>
    <message>
        <source>the equations have no finite value along the measurements.</source>
        <translation>Die Gleichungen haben entlang der Messdaten keinen endlichen Wert.</translation>
    </message>
    <message>
        <source>the equilibrium is unstable.</source>
        <translation>die Ruhelage ist instabil.</translation>
    </message>
    <message>
        <source>the equilibrium lies %1 m beyond the reach of this rope. Start the model with the rope taut.</source>
        <translation>Die Ruhelage liegt %1 m außerhalb der Reichweite dieses Seils. Lassen Sie das Modell mit straffem Seil beginnen.</translation>
    </message>
    <message>
        <source>the equilibrium lies %1 m inside this contact. Start the model with its bodies touching.</source>
        <translation>In der Ruhelage durchdringen sich die Körper dieses Kontakts um %1 m. Lassen Sie das Modell so beginnen, dass sie sich berühren.</translation>
    </message>
    <message>
        <source>the equilibrium lies beyond this stop, at %1. A body that rests on a stop has no linear model: widen the limits, or start from another pose.</source>
        <translation>Die Ruhelage liegt jenseits dieses Anschlags, bei %1. Ein Körper, der am Anschlag liegt, hat kein lineares Modell: Erweitern Sie die Grenzen oder gehen Sie von einer anderen Lage aus.</translation>
    </message>
    <message>
        <source>the error of %1 is larger than the value. A longer record or a stronger drive would help.</source>
        <translation>Der Fehler von %1 ist größer als der Wert. Eine längere Aufzeichnung oder eine stärkere Anregung würde helfen.</translation>
    </message>
    <message>
        <source>the exercise has no question.</source>
        <translation>die Aufgabe hat keine Frage.</translation>
    </message>
    <message>
        <source>the factor must be greater than 0, and at most %1.</source>
        <translation>der Faktor muss größer als 0 sein und darf höchstens %1 betragen.</translation>
    </message>
    <message>
        <source>the field '%1' is missing.</source>
        <translation>das Feld „%1“ fehlt.</translation>
    </message>
    <message>
        <source>the file ends too early. It is cut off, or a closing bracket is missing.</source>
        <translation>Die Datei endet zu früh. Sie ist abgeschnitten, oder es fehlt eine schließende Klammer.</translation>
    </message>
    <message>
        <source>the file has format version %1, and this Oscilla reads up to %2. Use a newer Oscilla.</source>
        <translation>Die Datei hat die Formatversion %1, dieses Oscilla liest aber nur bis %2. Verwenden Sie ein neueres Oscilla.</translation>
    </message>
    <message>
        <source>the file holds %1 tables, one below the other. This is number %2, from line %3.</source>
        <translation>Die Datei enthält %1 Tabellen untereinander. Dies ist Nummer %2, ab Zeile %3.</translation>
    </message>
    <message>
        <source>the file holds no column of numbers.</source>
        <translation>Die Datei enthält keine Spalte mit Zahlen.</translation>
    </message>
    <message>
        <source>the file holds no rows of numbers.</source>
        <translation>Die Datei enthält keine Zeilen mit Zahlen.</translation>
    </message>
    <message>
        <source>the file holds no series of numbers.</source>
        <translation>Die Datei enthält keine Zahlenreihen.</translation>
    </message>
    <message>
        <source>the file holds nothing but comments.</source>
        <translation>Die Datei enthält nur Kommentare.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>the file's name must end in %1</source>
        <translation>Der Dateiname muss eine dieser Endungen haben: %1</translation>
    </message>
    <message>
        <source>the fit began on the means of each %1 rows, and was finished on the rows themselves.</source>
        <translation>die Anpassung begann mit den Mittelwerten von je %1 Zeilen und wurde mit den Zeilen selbst beendet.</translation>
    </message>
    <message>
        <source>the fit does not converge to the data: at best, its residual is %1 % of a signal's own swing. Check the mapping, its units and its zero, and the bounds; or start from better values.</source>
        <translation>Die Anpassung konvergiert nicht gegen die Daten: Ihr Residuum beträgt bestenfalls %1 % der Schwankung eines Signals. Prüfen Sie Zuordnung, Einheiten, Nullpunkte und Grenzen, oder beginnen Sie mit besseren Werten.</translation>
    </message>
    <message>
        <source>the fit does not converge: its values still drift after the last step. Fit fewer parameters, or give them a min and a max.</source>
        <translation>Die Anpassung konvergiert nicht: Die Werte wandern auch nach dem letzten Schritt noch. Passen Sie weniger Parameter an oder geben Sie ihnen min und max.</translation>
    </message>
    <message>
        <source>the formula has no finite value.</source>
        <translation>die Formel hat keinen endlichen Wert.</translation>
    </message>
    <message>
        <source>the formula is longer than the limit of %1 characters.</source>
        <translation>Die Formel ist länger als die zulässigen %1 Zeichen.</translation>
    </message>
    <message>
        <source>the formula is nested deeper than the limit of %1 levels.</source>
        <translation>Die Formel ist tiefer als die zulässigen %1 Ebenen geschachtelt.</translation>
    </message>
    <message>
        <source>the formula is too long to be differentiated. Simplify it.</source>
        <translation>Die Formel ist zu lang zum Ableiten. Vereinfachen Sie sie.</translation>
    </message>
    <message>
        <source>the frame rate and the speed must be greater than 0.</source>
        <translation>Bildrate und Tempo müssen größer als 0 sein.</translation>
    </message>
    <message>
        <source>the frequency must be greater than 0.</source>
        <translation>Die Frequenz muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>the given value of %1 is its answer. Hide that value, or ask something else.</source>
        <translation>der gegebene Wert von %1 ist ihre Antwort. Verbergen Sie diesen Wert, oder fragen Sie etwas anderes.</translation>
    </message>
    <message>
        <source>the header has %1 names, but this row has %2 whole numbers: commas seem to be both the separator and the decimal mark. Save the file with semicolons or tabs, or choose the comma as the separator.</source>
        <translation>Die Kopfzeile hat %1 Namen, diese Zeile aber %2 ganze Zahlen: Das Komma scheint zugleich Trenn- und Dezimalzeichen zu sein. Speichern Sie die Datei mit Semikolons oder Tabulatoren, oder wählen Sie das Komma als Trennzeichen.</translation>
    </message>
    <message>
        <source>the hinges form a cycle: %1. Hang one of these from an anchor or a mass.</source>
        <translation>Die Gelenke bilden einen Kreis: %1. Hängen Sie einen dieser Stäbe an einen Festpunkt oder eine Masse.</translation>
    </message>
    <message>
        <source>the impulses of impacts are left out of %1. An impact takes no time, so only the forces and accelerations between impacts count. A stiff spring in its place gives a finite force.</source>
        <translation>in %1 fehlen die Kraftstöße. Ein Stoß dauert keine Zeit, daher zählen nur die Kräfte und Beschleunigungen zwischen den Stößen. Eine steife Feder an seiner Stelle ergibt eine endliche Kraft.</translation>
    </message>
    <message>
        <source>the input's weight must be greater than 0.</source>
        <translation>Das Gewicht der Stellgröße muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>the key needs another file than the sheets</source>
        <translation>die Lösungen brauchen eine andere Datei als die Blätter</translation>
    </message>
    <message>
        <source>the law of '%1' never reaches the tension that would hold the model.</source>
        <translation>die Kennlinie von „%1“ erreicht nie die Kraft, die das Modell halten würde.</translation>
    </message>
    <message>
        <source>the limit is %1 coordinates and as many springs. Give the springs their rest lengths instead.</source>
        <translation>die Grenze liegt bei %1 Koordinaten und ebenso vielen Federn. Geben Sie stattdessen die Ruhelängen der Federn an.</translation>
    </message>
    <message>
        <source>the limit must be greater than 0.</source>
        <translation>Die Grenze muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>the linear model cannot run beside one with pins, couplings, contacts, friction or stops, or with a link or damper on a moving anchor.</source>
        <translation>Das lineare Modell kann nicht neben einem Modell mit Bolzen, Kopplungen, Kontakten, Reibung oder Anschlägen laufen, auch nicht mit einem Stab oder Dämpfer an einem bewegten Festpunkt.</translation>
    </message>
    <message>
        <source>the linear model's numbers are too large to compute with. Choose values of more similar size.</source>
        <translation>Die Zahlen des linearen Modells sind zu groß zum Rechnen. Wählen Sie Werte ähnlicherer Größenordnung.</translation>
    </message>
    <message>
        <source>the link has no inertia about its hinge. Give it an inertia, or move its centre of mass off the hinge.</source>
        <translation>Der Stab hat kein Trägheitsmoment um sein Gelenk. Geben Sie ihm eines oder rücken Sie seinen Schwerpunkt vom Gelenk weg.</translation>
    </message>
    <message>
        <source>the links of this loop are locked in a straight line, where no finite force holds them. Change a length, or move an anchor.</source>
        <translation>Die Stäbe dieser Schleife sind in einer Strecklage blockiert, in der keine endliche Kraft sie hält. Ändern Sie eine Länge oder verschieben Sie einen Festpunkt.</translation>
    </message>
    <message>
        <source>the list has %1 values, but %2 are needed.</source>
        <translation>Die Liste hat %1 Werte, nötig sind aber %2.</translation>
    </message>
    <message>
        <source>the live page would be larger than %1 MB. Use fewer parts, or shorter measurements for its inputs.</source>
        <translation>die Live-Seite wäre größer als %1 MB. Verwenden Sie weniger Bauteile oder kürzere Messungen für die Eingänge.</translation>
    </message>
    <message>
        <source>the loop cannot close: this pin's ends stay %1 m apart. Change a length, or move an anchor.</source>
        <translation>Die Schleife lässt sich nicht schließen: Die Enden dieses Bolzens bleiben %1 m voneinander entfernt. Ändern Sie eine Länge oder verschieben Sie einen Festpunkt.</translation>
    </message>
    <message>
        <source>the mass comes to the end of its path at %1 = %2. Add a stop, or give the path by another coordinate, such as an angle.</source>
        <translation>Die Masse erreicht bei %1 = %2 das Ende ihrer Bahn. Fügen Sie einen Anschlag hinzu oder beschreiben Sie die Bahn mit einer anderen Koordinate, etwa einem Winkel.</translation>
    </message>
    <message>
        <source>the mass matrix is singular at the equilibrium.</source>
        <translation>die Massenmatrix ist in der Ruhelage singulär.</translation>
    </message>
    <message>
        <source>the mass matrix is singular.</source>
        <translation>Die Massenmatrix ist singulär.</translation>
    </message>
    <message>
        <source>the measured %1 lies far from the other rows and from the model, and was left out as an outlier: line %2.</source>
        <translation>der Messwert von %1 liegt weit von den anderen Zeilen und vom Modell entfernt und wurde als Ausreißer weggelassen: Zeile %2.</translation>
    </message>
    <message>
        <source>the mechanism has no pose within this stop. Widen its limits.</source>
        <translation>Der Mechanismus hat keine Lage innerhalb dieses Anschlags. Erweitern Sie dessen Grenzen.</translation>
    </message>
    <message>
        <source>the mechanism jams: a moving anchor or a drive forces it into this stop.</source>
        <translation>Der Mechanismus klemmt: Ein bewegter Festpunkt oder ein Antrieb drückt ihn in diesen Anschlag.</translation>
    </message>
    <message>
        <source>the mechanism jams: a moving anchor or a drive leaves this no room.</source>
        <translation>der Mechanismus klemmt: Ein bewegter Festpunkt oder ein Antrieb lässt hier keinen Platz.</translation>
    </message>
    <message>
        <source>the mode at s = %1, which lies mainly in %2</source>
        <translation>die Eigenbewegung bei s = %1, die vor allem in %2 liegt</translation>
    </message>
    <message>
        <source>the model cannot run as this step sets it.</source>
        <translation>Das Modell kann so, wie dieser Schritt es einstellt, nicht laufen.</translation>
    </message>
    <message>
        <source>the model has %1 states and needs as many poles, but has been given %2. A pair counts as two.</source>
        <translation>das Modell hat %1 Zustände und braucht ebenso viele Pole, hat aber %2 erhalten. Ein Paar zählt doppelt.</translation>
    </message>
    <message>
        <source>the model has %1 states, and the limit for a notebook is %2.</source>
        <translation>das Modell hat %1 Zustände, und die Grenze für ein Notebook ist %2.</translation>
    </message>
    <message>
        <source>the model has %1 states, and the limit for writing out every equation is %2. The formats text and latex show the pattern of a chain or rod of any length.</source>
        <translation>Das Modell hat %1 Zustände; ausgeschrieben werden die Gleichungen für höchstens %2. Die Formate text und latex zeigen das Muster einer Kette oder eines Wärmestabs jeder Länge.</translation>
    </message>
    <message>
        <source>the model has a part '%1' already. Give the step's part another id.</source>
        <translation>Das Modell hat schon ein Bauteil „%1“. Geben Sie dem Bauteil des Schritts eine andere Kennung.</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 beams.</source>
        <translation>das Modell hat mehr als die höchstens erlaubten %1 Balken.</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 constraints. A pin counts twice, and a rope once for each section.</source>
        <translation>Das Modell hat mehr als die zulässigen %1 Bindungen. Ein Bolzen zählt doppelt, ein Seil einmal je Abschnitt.</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 contacts.</source>
        <translation>das Modell hat mehr als die höchstens erlaubten %1 Kontakte.</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 frictions, stops and slack ropes.</source>
        <translation>das Modell hat mehr als die höchstens erlaubten %1 Reibungen, Anschläge und Seile, die schlaff werden können.</translation>
    </message>
    <message>
        <source>the model has no coordinate.</source>
        <translation>das Modell hat keine Koordinate.</translation>
    </message>
    <message>
        <source>the model has no exercise. In the studio, Teach ▸ Make an exercise adds one.</source>
        <translation>das Modell hat keine Aufgabe. Im Studio legt Lehre ▸ Aufgabe erstellen eine an.</translation>
    </message>
    <message>
        <source>the model has no input to control it by. Add a force or a torque.</source>
        <translation>Das Modell hat keinen Eingang, über den es sich regeln ließe. Fügen Sie eine Kraft oder ein Moment hinzu.</translation>
    </message>
    <message>
        <source>the model has no input to respond to. Add a force or a torque.</source>
        <translation>Das Modell hat keinen Eingang, auf den es antworten könnte. Fügen Sie eine Kraft oder ein Moment hinzu.</translation>
    </message>
    <message>
        <source>the model has no input, so it has no Bode plot.</source>
        <translation>Das Modell hat keinen Eingang und daher kein Bode-Diagramm.</translation>
    </message>
    <message>
        <source>the model has no link to measurements. Name a file of them.</source>
        <translation>Das Modell verweist auf keine Messdaten. Nennen Sie eine Messdatei.</translation>
    </message>
    <message>
        <source>the model has no measurements.</source>
        <translation>Das Modell hat keine Messdaten.</translation>
    </message>
    <message>
        <source>the model has no parameter to vary.</source>
        <translation>Das Modell hat keinen Parameter zum Variieren.</translation>
    </message>
    <message>
        <source>the model has no state, so there is no code to write.</source>
        <translation>Das Modell hat keinen Zustand, daher gibt es keinen Code zu schreiben.</translation>
    </message>
    <message>
        <source>the model has none of the chosen routes to its equations.</source>
        <translation>das Modell hat keinen der gewählten Wege zu seinen Gleichungen.</translation>
    </message>
    <message>
        <source>the model has nothing that moves or conducts heat. Add a mass, a link or a rod.</source>
        <translation>Im Modell bewegt sich nichts, und nichts leitet Wärme. Fügen Sie eine Masse, einen Stab oder einen Wärmestab hinzu.</translation>
    </message>
    <message>
        <source>the model is not controllable from %1, which cannot move %2. Choose another input.</source>
        <translation>das Modell ist über %1 nicht steuerbar. Unerreichbar ist %2. Wählen Sie einen anderen Eingang.</translation>
    </message>
    <message>
        <source>the model is not observable from %1, which does not show %2. Measure another signal.</source>
        <translation>das Modell ist über %1 nicht beobachtbar. Unsichtbar bleibt %2. Messen Sie ein anderes Signal.</translation>
    </message>
    <message>
        <source>the model is too heavy to be checked unasked. Click to check it.</source>
        <translation>Das Modell ist zu aufwendig, um es ungefragt zu prüfen. Ein Klick startet die Prüfung.</translation>
    </message>
    <message>
        <source>the model is too large to analyse: it has more than %1 states, and most act on each other.</source>
        <translation>Das Modell ist zu groß für die Analyse: Es hat mehr als %1 Zustände, und die meisten sind miteinander gekoppelt.</translation>
    </message>
    <message>
        <source>the model is too large to analyse: its %1 unknowns are coupled across %2 of them. Use fewer masses or cells.</source>
        <translation>Das Modell ist zu groß für die Analyse: Seine %1 Unbekannten sind mit einer Bandbreite von %2 gekoppelt. Verwenden Sie weniger Massen oder Zellen.</translation>
    </message>
    <message>
        <source>the model is too large to tell whether a loop is stable. Tune it with fewer masses or cells.</source>
        <translation>Das Modell ist zu groß, um festzustellen, ob ein Regelkreis stabil ist. Stellen Sie ihn mit weniger Massen oder Zellen ein.</translation>
    </message>
    <message>
        <source>the model rests, but while this holds nothing is free to move, so there is no linear model.</source>
        <translation>Das Modell ruht, aber solange dieses Bauteil hält, kann sich nichts bewegen; daher gibt es kein lineares Modell.</translation>
    </message>
    <message>
        <source>the model would have more than the limit of %1 masses and cells in all.</source>
        <translation>Das Modell hätte insgesamt mehr als die zulässigen %1 Massen und Zellen.</translation>
    </message>
    <message>
        <source>the model's signals grow beyond all bounds.</source>
        <translation>Die Signale des Modells wachsen über alle Grenzen.</translation>
    </message>
    <message>
        <source>the model's start does not explain the data, so the whole state at %1 s was fitted, including what is not measured. That makes the errors larger.</source>
        <translation>die Anfangswerte des Modells erklären die Daten nicht. Daher wurde der ganze Zustand bei %1 s angepasst, auch was nicht gemessen ist. Das vergrößert die Fehler.</translation>
    </message>
    <message>
        <source>the modes of a beam have no formulas. The analysis gives the linear model in numbers.</source>
        <translation>die Eigenformen eines Balkens haben keine Formeln. Die Analyse liefert das lineare Modell in Zahlen.</translation>
    </message>
    <message>
        <source>the motion depends so strongly on its start that no single run can follow it. It was compared in %1 pieces, each from a fitted start.</source>
        <translation>Die Bewegung hängt so stark von den Anfangswerten ab, dass ihr kein einzelner Lauf folgen kann. Sie wurde in %1 Abschnitten verglichen, jeder mit angepassten Anfangswerten.</translation>
    </message>
    <message>
        <source>the name '%1' is already in use. Choose another.</source>
        <translation>Der Name „%1“ wird bereits verwendet. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>the name '%1' is not known.</source>
        <translation>Der Name „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>the name '%1' is not known. A law is a formula of %2 and parameters.</source>
        <translation>der Name „%1“ ist unbekannt. Eine Kennlinie ist eine Formel von %2 und Parametern.</translation>
    </message>
    <message>
        <source>the name '%1' is not known. Did you mean '%2'?</source>
        <translation>Der Name „%1“ ist unbekannt. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>the name '%1' is taken.</source>
        <translation>Der Name „%1“ ist vergeben.</translation>
    </message>
    <message>
        <source>the number %1 is too large.</source>
        <translation>Die Zahl %1 ist zu groß.</translation>
    </message>
    <message>
        <source>the offset '%1' is no number.</source>
        <translation>Der Offset „%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>the other drives, couplings and pins decide this motion already, so they contradict it. Take one away.</source>
        <translation>Die übrigen Antriebe, Kopplungen und Bolzen legen diese Bewegung schon fest und widersprechen ihm daher. Entfernen Sie einen davon.</translation>
    </message>
    <message>
        <source>the period must be greater than 0.</source>
        <translation>Die Periode muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>the pins or ropes are redundant, so the equations do not decide their forces. The formats text, latex and json show the conditions.</source>
        <translation>Die Bolzen oder Seile sind statisch unbestimmt, die Gleichungen legen ihre Kräfte also nicht fest. Die Formate text, latex und json zeigen die Bindungen.</translation>
    </message>
    <message>
        <source>the point on '%1' lies inside the circle about '%2'. Move it out, or make the circle smaller.</source>
        <translation>Der Punkt auf „%1“ liegt im Kreis um „%2“. Verschieben Sie ihn nach außen, oder verkleinern Sie den Kreis.</translation>
    </message>
    <message>
        <source>the potential energy has no finite value, because the law of '%1' has no integral from a stretch of 0. Choose a rest length at which the law is finite.</source>
        <translation>die potentielle Energie hat keinen endlichen Wert, weil das Gesetz von „%1“ ab der Dehnung 0 kein Integral hat. Wählen Sie eine Ruhelänge, bei der das Gesetz endlich ist.</translation>
    </message>
    <message>
        <source>the range needs a number here.</source>
        <translation>Der Bereich braucht hier eine Zahl.</translation>
    </message>
    <message>
        <source>the record is too long to be fitted row by row, so it was filtered: each %1 rows count as their mean.</source>
        <translation>die Aufzeichnung ist zu lang für eine Anpassung an jede Zeile und wurde gefiltert: Je %1 Zeilen zählen als ihr Mittelwert.</translation>
    </message>
    <message>
        <source>the record was filtered for the regressor: each %1 rows count as their mean.</source>
        <translation>die Aufzeichnung wurde für den Regressor gefiltert: Je %1 Zeilen zählen als ihr Mittelwert.</translation>
    </message>
    <message>
        <source>the regressor cannot tell what a relay or a sampled controller holds. Fit by simulation.</source>
        <translation>der Regressor kann nicht erkennen, welchen Wert ein Zweipunkt- oder Abtastregler hält. Passen Sie durch Simulation an.</translation>
    </message>
    <message>
        <source>the regressor cannot tell when friction sticks or an impact comes. Fit by simulation.</source>
        <translation>der Regressor kann nicht erkennen, wann Reibung haftet oder ein Stoß kommt. Passen Sie durch Simulation an.</translation>
    </message>
    <message>
        <source>the regressor needs every coordinate, temperature and other state to be measured, and lacks %1. Map more columns, or fit by simulation.</source>
        <translation>der Regressor braucht Messwerte aller Koordinaten, Temperaturen und anderen Zustände, und es fehlt %1. Ordnen Sie weitere Spalten zu, oder passen Sie durch Simulation an.</translation>
    </message>
    <message>
        <source>the regressor would need every mode of a beam to be measured. Fit by simulation.</source>
        <translation>der Regressor bräuchte Messwerte jeder Eigenform eines Balkens. Passen Sie durch Simulation an.</translation>
    </message>
    <message>
        <source>the regressor's values do not explain the data: at best, the residual of a run with them is %1 % of a signal's own swing.</source>
        <translation>Die Werte des Regressors erklären die Messdaten nicht: Das Residuum eines Laufs mit ihnen beträgt bestenfalls %1 % der Schwankung eines Signals.</translation>
    </message>
    <message>
        <source>the relay switches back and forth without end. Widen its band, or give it a sample time.</source>
        <translation>der Zweipunktregler schaltet endlos hin und her. Vergrößern Sie die Hysterese, oder geben Sie eine Abtastzeit an.</translation>
    </message>
    <message>
        <source>the residual is more than noise: the model lacks something, and the true errors are larger than the standard errors.</source>
        <translation>Das Residuum ist mehr als Rauschen: Dem Modell fehlt etwas, und die wahren Fehler sind größer als die Standardfehler.</translation>
    </message>
    <message>
        <source>the result would overwrite the list of students</source>
        <translation>das Ergebnis würde die Namensliste überschreiben</translation>
    </message>
    <message>
        <source>the result would overwrite the measurements. Choose another file.</source>
        <translation>Das Ergebnis würde die Messdaten überschreiben. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>the result would overwrite the model. Choose another file.</source>
        <translation>Das Ergebnis würde das Modell überschreiben. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>the rope would have to push. A real one would go slack, so the motion is not its own from here on. Let it go slack to see what follows.</source>
        <translation>das Seil müsste drücken. Ein echtes würde schlaff, daher ist dies von hier an nicht seine Bewegung. Lassen Sie es schlaff werden, um zu sehen, was folgt.</translation>
    </message>
    <message>
        <source>the rows of a matrix differ in length.</source>
        <translation>Die Zeilen einer Matrix sind verschieden lang.</translation>
    </message>
    <message>
        <source>the rows of this table have fewer cells than those of the file's longest.</source>
        <translation>Die Zeilen dieser Tabelle haben weniger Zellen als die der längsten Tabelle der Datei.</translation>
    </message>
    <message>
        <source>the run blows up: %1 grows without bound.</source>
        <translation>Der Lauf divergiert: %1 wächst unbeschränkt.</translation>
    </message>
    <message>
        <source>the run has more than the limit of %1 events by t = %2 s. Shorten it.</source>
        <translation>der Lauf hat bis t = %2 s mehr als die höchstens erlaubten %1 Ereignisse. Verkürzen Sie ihn.</translation>
    </message>
    <message>
        <source>the run is not confirmed, because the tighter one stops at t = %1 s: %2</source>
        <translation>der Lauf ist nicht bestätigt, weil der genauere bei t = %1 s abbricht: %2</translation>
    </message>
    <message>
        <source>the run is too long for a spectrum of motion this fast. Shorten it.</source>
        <translation>Der Lauf ist zu lang für das Spektrum einer so schnellen Bewegung. Kürzen Sie ihn.</translation>
    </message>
    <message>
        <source>the run must end after %1 s, where the spectrum begins.</source>
        <translation>Der Lauf muss nach %1 s enden, wo das Spektrum beginnt.</translation>
    </message>
    <message>
        <source>the same for all %1 s, to %2 of the range (limit %3).</source>
        <translation>gleich über die ganzen %1 s, bis auf %2 der Spanne (Grenze %3).</translation>
    </message>
    <message>
        <source>the same only until t = %1 s, though the motion is not chaotic. Use a tighter tolerance.</source>
        <translation>gleich nur bis t = %1 s, obwohl die Bewegung nicht chaotisch ist. Verwenden Sie eine engere Toleranz.</translation>
    </message>
    <message>
        <source>the same until t = %1 s. Then the runs part, as any two must where the motion is chaotic or unstable.</source>
        <translation>gleich bis t = %1 s. Danach trennen sich die Läufe, wie es bei chaotischer oder instabiler Bewegung sein muss.</translation>
    </message>
    <message>
        <source>the section would have more than the limit of %1 points.</source>
        <translation>Der Schnitt hätte mehr als die zulässigen %1 Punkte.</translation>
    </message>
    <message>
        <source>the sheet '%1' was passed over: %2</source>
        <translation>Das Blatt „%1“ wurde übergangen: %2</translation>
    </message>
    <message>
        <source>the stretch of stage %1 follows from the others, so it takes no start.</source>
        <translation>die Dehnung von Glied %1 folgt aus den anderen, daher hat es keinen Anfangswert.</translation>
    </message>
    <message>
        <source>the table has more than the limit of %1 columns or %2 cells.</source>
        <translation>Die Tabelle hat mehr als die zulässigen %1 Spalten oder %2 Zellen.</translation>
    </message>
    <message>
        <source>the time in column '%1' runs backwards, from %2 s to %3 s. Choose another column, or keep each run in a table of its own.</source>
        <translation>Die Zeit in Spalte „%1“ läuft rückwärts, von %2 s auf %3 s. Wählen Sie eine andere Spalte oder legen Sie jede Messung in eine eigene Tabelle.</translation>
    </message>
    <message>
        <source>the time must not be negative.</source>
        <translation>Die Zeit darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>the time range must end after it begins.</source>
        <translation>Der Zeitbereich muss nach seinem Anfang enden.</translation>
    </message>
    <message>
        <source>the times are rounded, to steps of up to %1 s, and are not evenly spaced. Rows with the same time were spread over that step, so a fit of quick motion may be wrong. Save the times with more digits.</source>
        <translation>die Zeiten sind auf Schritte von bis zu %1 s gerundet und haben ungleiche Abstände. Zeilen mit gleicher Zeit wurden über diesen Schritt verteilt, sodass die Anpassung einer schnellen Bewegung falsch sein kann. Speichern Sie die Zeiten mit mehr Stellen.</translation>
    </message>
    <message>
        <source>the times are rounded, to steps of up to %1 s. They were replaced by even times with one row every %2 s, which they fix to within %3 %.</source>
        <translation>die Zeiten sind auf Schritte von bis zu %1 s gerundet. Sie wurden durch gleichmäßige Zeiten im Abstand von %2 s ersetzt, den sie auf %3 % genau festlegen.</translation>
    </message>
    <message>
        <source>the times begin again in each segment. The segments were put one after the other, with the pauses that their time stamps show.</source>
        <translation>Die Zeiten beginnen in jedem Segment von vorn. Die Segmente wurden aneinandergereiht, mit den Pausen, die ihre Zeitstempel zeigen.</translation>
    </message>
    <message>
        <source>the times follow from X0 and Delta_X in the file's headers.</source>
        <translation>Die Zeiten ergeben sich aus X0 und Delta_X in den Kopfzeilen der Datei.</translation>
    </message>
    <message>
        <source>the times in the first column follow from the file's sample interval of %1 s.</source>
        <translation>Die Zeiten in der ersten Spalte ergeben sich aus dem Abtastintervall der Datei von %1 s.</translation>
    </message>
    <message>
        <source>the times in the first column follow from the sample interval of %1 s in line %2.</source>
        <translation>Die Zeiten der ersten Spalte folgen aus dem Abtastintervall von %1 s in Zeile %2.</translation>
    </message>
    <message>
        <source>the tolerance is a share of the answer, between 0 and 1 (100 %).</source>
        <translation>die Toleranz ist ein Anteil der Antwort, zwischen 0 und 1 (100 %).</translation>
    </message>
    <message>
        <source>the unit '%1' is not known, so the value of the formula is not converted.</source>
        <translation>die Einheit „%1“ ist unbekannt, daher wird der Wert der Formel nicht umgerechnet.</translation>
    </message>
    <message>
        <source>the web page's frames would take more than %1 MB. Choose a shorter time or fewer frames a second.</source>
        <translation>Die Bilder der Webseite bräuchten mehr als %1 MB. Wählen Sie eine kürzere Zeit oder weniger Bilder pro Sekunde.</translation>
    </message>
    <message>
        <source>the wheel would lift off. It is held to its ground, so the motion is not a real wheel's from here on.</source>
        <translation>Das Rad würde abheben. Es wird auf seiner Unterlage gehalten, daher ist die Bewegung von hier an nicht die eines wirklichen Rads.</translation>
    </message>
    <message>
        <source>the whole turns in column '%1' were changed by %2, to count them as the model does.</source>
        <translation>die vollen Umdrehungen in Spalte „%1“ wurden um %2 geändert, damit sie wie im Modell gezählt werden.</translation>
    </message>
    <message>
        <source>the zero of the measured %1 is not the model's. The fit holds only with %2 added to the column. If the sensor's zero is right, the model lacks a constant load.</source>
        <translation>der Nullpunkt der Messung von %1 ist nicht der des Modells. Die Anpassung gilt nur, wenn %2 zur Spalte addiert wird. Falls der Nullpunkt des Sensors stimmt, fehlt dem Modell eine konstante Last.</translation>
    </message>
    <message>
        <source>there are %1 states of the first order, and the limit for linearising in symbols is %2. The analysis gives the linear model in numbers.</source>
        <translation>es gibt %1 Zustände erster Ordnung, und die Grenze für das Linearisieren in Symbolen liegt bei %2. Die Analyse liefert das lineare Modell in Zahlen.</translation>
    </message>
    <message>
        <source>there are no such example data. There are: %1.</source>
        <translation>Solche Beispieldaten gibt es nicht. Vorhanden sind: %1.</translation>
    </message>
    <message>
        <source>there are too few rows for the regressor's derivatives: it needs %1 without gaps. Widen the range, or fit by simulation.</source>
        <translation>Für die Ableitungen des Regressors gibt es zu wenige Zeilen: Nötig sind %1 ohne Lücke. Erweitern Sie den Bereich oder passen Sie durch Simulation an.</translation>
    </message>
    <message>
        <source>there are too few rows: the range has %1, with %2 measured values. This fit needs at least 3 rows and %3 values. Widen the range, or fit fewer parameters.</source>
        <translation>Es gibt zu wenige Zeilen: Der Bereich hat %1, mit %2 Messwerten. Diese Anpassung braucht mindestens 3 Zeilen und %3 Werte. Erweitern Sie den Bereich oder passen Sie weniger Parameter an.</translation>
    </message>
    <message>
        <source>there is a tab or an invisible control character (code %1) here. Delete it.</source>
        <translation>Hier steht ein Tabulator oder ein unsichtbares Steuerzeichen (Code %1). Löschen Sie das Zeichen.</translation>
    </message>
    <message>
        <source>there is no %1(%2). The count of such modes is %3.</source>
        <translation>es gibt kein %1(%2). Die Anzahl solcher Eigenformen ist %3.</translation>
    </message>
    <message>
        <source>there is no column %1: the table has the columns 1 to %2.</source>
        <translation>Es gibt keine Spalte %1: Die Tabelle hat die Spalten 1 bis %2.</translation>
    </message>
    <message>
        <source>there is no column '%1'. Did you mean '%2'? The table has: %3.</source>
        <translation>Es gibt keine Spalte „%1“. Meinten Sie „%2“? Die Tabelle hat: %3.</translation>
    </message>
    <message>
        <source>there is no column '%1'. The table has: %2.</source>
        <translation>Es gibt keine Spalte „%1“. Die Tabelle hat: %2.</translation>
    </message>
    <message>
        <source>there is no decimal mark '%1'. Use point or comma.</source>
        <translation>Es gibt kein Dezimalzeichen „%1“. Verwenden Sie point oder comma.</translation>
    </message>
    <message>
        <source>there is no display to open the studio on. The subcommands work without one: see oscilla --help.</source>
        <translation>Es gibt keine Anzeige, auf der sich das Studio öffnen ließe. Die Unterbefehle kommen ohne aus: siehe oscilla --help.</translation>
    </message>
    <message>
        <source>there is no equilibrium near this pose: the loads on %1 do not balance. Hold it with a spring, take the load away, or start from another pose.</source>
        <translation>Nahe dieser Lage gibt es keine Ruhelage: Die Lasten auf %1 sind nicht im Gleichgewicht. Fesseln Sie den Körper mit einer Feder, nehmen Sie die Last weg oder gehen Sie von einer anderen Lage aus.</translation>
    </message>
    <message>
        <source>there is no field '%1'. Did you mean '%2'?</source>
        <translation>Es gibt kein Feld „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>there is no field '%1'. The fields are: %2.</source>
        <translation>Es gibt kein Feld „%1“. Die Felder sind: %2.</translation>
    </message>
    <message>
        <source>there is no function '%1'. Besides those of any formula, an answer may use omega, zeta, tau, rest, %2.</source>
        <translation>es gibt keine Funktion „%1“. Außer denen jeder Formel kennt eine Antwort omega, zeta, tau, rest, %2.</translation>
    </message>
    <message>
        <source>there is no function '%1'. Did you mean '%2'?</source>
        <translation>Es gibt keine Funktion „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>there is no function '%1'. For a product, write %1*(…).</source>
        <translation>Es gibt keine Funktion „%1“. Für ein Produkt schreiben Sie %1*(…).</translation>
    </message>
    <message>
        <source>there is no input '%1'. The model has: %2.</source>
        <translation>Es gibt keinen Eingang „%1“. Das Modell hat: %2.</translation>
    </message>
    <message>
        <source>there is no input '%1': the model has none.</source>
        <translation>Es gibt keinen Eingang „%1“: Das Modell hat keinen.</translation>
    </message>
    <message>
        <source>there is no input '%1': the model has none. Add a force or a heat rod.</source>
        <translation>Es gibt keinen Eingang „%1“: Das Modell hat keinen. Fügen Sie eine Kraft oder einen Wärmestab hinzu.</translation>
    </message>
    <message>
        <source>there is no parameter '%1' to fit. The model has: %2.</source>
        <translation>Es gibt keinen Parameter „%1“ zum Anpassen. Das Modell hat: %2.</translation>
    </message>
    <message>
        <source>there is no parameter '%1'. The model has: %2.</source>
        <translation>Es gibt keinen Parameter „%1“. Das Modell hat: %2.</translation>
    </message>
    <message>
        <source>there is no parameter '%1': the model has none.</source>
        <translation>Es gibt keinen Parameter „%1“: Das Modell hat keinen.</translation>
    </message>
    <message>
        <source>there is no parameter or input '%1'.</source>
        <translation>Es gibt keinen Parameter oder Eingang „%1“.</translation>
    </message>
    <message>
        <source>there is no part '%1'.</source>
        <translation>Es gibt kein Bauteil „%1“.</translation>
    </message>
    <message>
        <source>there is no part '%1'. Did you mean '%2'?</source>
        <translation>Es gibt kein Bauteil „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>there is no place for a temporary file: %1.</source>
        <translation>Es gibt keinen Platz für eine temporäre Datei: %1.</translation>
    </message>
    <message>
        <source>there is no plot to export.</source>
        <translation>Es gibt kein Diagramm zum Exportieren.</translation>
    </message>
    <message>
        <source>there is no separator '%1'. Use comma, semicolon, tab, bar or space.</source>
        <translation>Es gibt kein Trennzeichen „%1“. Verwenden Sie comma, semicolon, tab, bar oder space.</translation>
    </message>
    <message>
        <source>there is no sheet '%1'. The file has: %2.</source>
        <translation>Es gibt kein Blatt „%1“. Die Datei enthält: %2.</translation>
    </message>
    <message>
        <source>there is no slider '%1'.</source>
        <translation>es gibt keinen Schieber „%1“.</translation>
    </message>
    <message>
        <source>there is no steady state: %1 keeps changing, since nothing takes away what is fed in.</source>
        <translation>Es gibt keinen stationären Zustand: %1 ändert sich immer weiter, da nichts abführt, was zugeführt wird.</translation>
    </message>
    <message>
        <source>there is no step %1: the lesson ends with step %2.</source>
        <translation>Es gibt keinen Schritt %1: Die Lektion endet mit Schritt %2.</translation>
    </message>
    <message>
        <source>there is no step %1: the model has no lesson.</source>
        <translation>Es gibt keinen Schritt %1: Das Modell hat keine Lektion.</translation>
    </message>
    <message>
        <source>there is no such example. 'oscilla examples' lists them.</source>
        <translation>Ein solches Beispiel gibt es nicht. „oscilla examples“ listet alle auf.</translation>
    </message>
    <message>
        <source>there is no such example. Did you mean '%1'?</source>
        <translation>Ein solches Beispiel gibt es nicht. Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>there is no such file. For the example of this name, write example:%1.</source>
        <translation>diese Datei gibt es nicht. Für das Beispiel dieses Namens schreiben Sie example:%1.</translation>
    </message>
    <message>
        <source>there is no such mode.</source>
        <translation>diese Eigenform gibt es nicht.</translation>
    </message>
    <message>
        <source>there is no table %1: the file holds %2.</source>
        <translation>Es gibt keine Tabelle %1: Die Datei enthält %2.</translation>
    </message>
    <message>
        <source>there is no type '%1'. Did you mean '%2'?</source>
        <translation>Es gibt keinen Typ „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>there is no type '%1'. The types are: %2.</source>
        <translation>Es gibt keinen Typ „%1“. Die Typen sind: %2.</translation>
    </message>
    <message>
        <source>there is none, since nothing takes away the heat that is fed in.</source>
        <translation>Es gibt keinen, da nichts die zugeführte Wärme abführt.</translation>
    </message>
    <message>
        <source>there is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>there is nothing to analyse yet. Add a mass, a link or a heat rod.</source>
        <translation>Noch gibt es nichts zu analysieren. Fügen Sie eine Masse, einen Stab oder einen Wärmestab hinzu.</translation>
    </message>
    <message>
        <source>these are more than the limit of %1 parameters in a fit.</source>
        <translation>Das sind mehr als die in einer Anpassung zulässigen %1 Parameter.</translation>
    </message>
    <message>
        <source>these weights leave a mode undamped. Give every state that drifts or swings a weight above 0, and choose weights of more similar size.</source>
        <translation>Mit diesen Gewichten bleibt eine Eigenbewegung ungedämpft. Geben Sie jedem driftenden oder schwingenden Zustand ein Gewicht über 0 und wählen Sie Gewichte ähnlicherer Größenordnung.</translation>
    </message>
    <message>
        <source>they are too long for a page.</source>
        <translation>sie sind zu lang für eine Seite.</translation>
    </message>
    <message>
        <source>this .mat file is damaged. Save it again.</source>
        <translation>Diese .mat-Datei ist beschädigt. Speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>this file's format is %1, from which no measurements can be read. Export them as CSV or text.</source>
        <translation>Diese Datei hat das Format %1, aus dem sich keine Messdaten lesen lassen. Exportieren Sie diese als CSV oder Text.</translation>
    </message>
    <message>
        <source>this fit compares at most %1 rows, and the motion is too quick for means of more. So the range was ended at %2 s.</source>
        <translation>diese Anpassung vergleicht höchstens %1 Zeilen, und für Mittelwerte aus mehr Zeilen ist die Bewegung zu schnell. Der Bereich endet daher bei %2 s.</translation>
    </message>
    <message>
        <source>this is an archive within an archive. Unpack it.</source>
        <translation>Dies ist ein Archiv in einem Archiv. Entpacken Sie es.</translation>
    </message>
    <message>
        <source>this is no .xls workbook, or it is damaged or has a password. Save it as .xlsx or CSV.</source>
        <translation>Dies ist keine .xls-Arbeitsmappe, oder sie ist beschädigt oder hat ein Passwort. Speichern Sie sie als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>this is no Oscilla model: "oscilla": 1 is missing.</source>
        <translation>Dies ist kein Oscilla-Modell: "oscilla": 1 fehlt.</translation>
    </message>
    <message>
        <source>this is no text file, and its binary format is not known. Export the measurements as CSV or text.</source>
        <translation>Dies ist keine Textdatei, und ihr Binärformat ist unbekannt. Exportieren Sie die Messdaten als CSV oder Text.</translation>
    </message>
    <message>
        <source>this is not valid JSON. Check the commas, quotes and brackets near: %1</source>
        <translation>Dies ist kein gültiges JSON. Prüfen Sie Kommas, Anführungszeichen und Klammern in der Nähe von: %1</translation>
    </message>
    <message>
        <source>this is the sheet '%1'. The file also has: %2.</source>
        <translation>Dies ist das Blatt „%1“. Die Datei enthält außerdem: %2.</translation>
    </message>
    <message>
        <source>this model has no equations to show.</source>
        <translation>Dieses Modell hat keine Gleichungen zum Anzeigen.</translation>
    </message>
    <message>
        <source>this model has no parameter equation that is linear in groups of the fitted parameters, so the error of its state equations was minimised, starting from the present values.</source>
        <translation>Dieses Modell hat keine Parametergleichung, die in Gruppen der angepassten Parameter linear ist. Daher wurde, von den jetzigen Werten ausgehend, der Fehler seiner Zustandsgleichungen minimiert.</translation>
    </message>
    <message>
        <source>this phyphox experiment holds no measurements. Save its state, or export its data.</source>
        <translation>Dieses phyphox-Experiment enthält keine Messdaten. Speichern Sie seinen Zustand oder exportieren Sie seine Daten.</translation>
    </message>
    <message>
        <source>this program was built without the live page's engine, which needs Emscripten and esbuild. Build it with installer/bootstrap.sh, which installs both on Debian 12.</source>
        <translation>dieses Programm wurde ohne den Rechenkern der Live-Seite gebaut, der Emscripten und esbuild braucht. Bauen Sie es mit installer/bootstrap.sh, das beide unter Debian 12 installiert.</translation>
    </message>
    <message>
        <source>this rope is too short to reach. Lengthen it, or move a part.</source>
        <translation>dieses Seil ist zu kurz. Verlängern Sie es, oder verschieben Sie ein Bauteil.</translation>
    </message>
    <message>
        <source>this run begins at t = %1 s.</source>
        <translation>Dieser Lauf beginnt bei t = %1 s.</translation>
    </message>
    <message>
        <source>this system cannot read text in %1.</source>
        <translation>Dieses System kann keinen Text in %1 lesen.</translation>
    </message>
    <message>
        <source>this takes no unit. For a product, write %1*%2.</source>
        <translation>Hier ist keine Einheit möglich. Für ein Produkt schreiben Sie %1*%2.</translation>
    </message>
    <message>
        <source>this workbook or archive is damaged, or has a password. Save it again without one.</source>
        <translation>Diese Arbeitsmappe oder dieses Archiv ist beschädigt oder hat ein Passwort. Speichern Sie die Datei erneut, ohne Passwort.</translation>
    </message>
    <message>
        <source>this would be more than the limit of %1 rows. Choose a longer interval.</source>
        <translation>Das wären mehr als die zulässigen %1 Zeilen. Wählen Sie ein längeres Intervall.</translation>
    </message>
    <message>
        <source>this would be more than the limit of %1 runs.</source>
        <translation>Das wären mehr als die zulässigen %1 Läufe.</translation>
    </message>
    <message>
        <source>times in an .xls workbook can be read to whole seconds only. Save it as .xlsx for their fractions.</source>
        <translation>Zeiten in einer .xls-Arbeitsmappe lassen sich nur auf ganze Sekunden lesen. Speichern Sie sie als .xlsx, um die Bruchteile zu erhalten.</translation>
    </message>
    <message>
        <source>to be read, this file must be copied to the folder for temporary files, which is full or closed.</source>
        <translation>Zum Lesen muss diese Datei in den Ordner für temporäre Dateien kopiert werden, der aber voll oder gesperrt ist.</translation>
    </message>
    <message>
        <source>too few variants remain: %1 of the %2 that were tried. %3</source>
        <translation>es bleiben zu wenige Varianten: %1 von %2 versuchten. %3</translation>
    </message>
    <message>
        <source>total</source>
        <translation>gesamt</translation>
    </message>
    <message>
        <source>true</source>
        <translation>wahr</translation>
    </message>
    <message>
        <source>two of its points start at the same place, so its direction is not defined. Move one of them.</source>
        <translation>Zwei seiner Punkte beginnen am selben Ort, daher ist seine Richtung nicht bestimmt. Verschieben Sie einen davon.</translation>
    </message>
    <message>
        <source>two points that move in the plane would never meet. Give a radius, or a normal for a wall.</source>
        <translation>zwei Punkte, die sich in der Ebene bewegen, träfen sich nie. Geben Sie einen Radius an, oder für eine Wand eine Normale.</translation>
    </message>
    <message>
        <source>type a name, an equals sign and a formula.</source>
        <translation>Geben Sie einen Namen, ein Gleichheitszeichen und eine Formel ein.</translation>
    </message>
    <message>
        <source>type a number or a formula.</source>
        <translation>Geben Sie eine Zahl oder eine Formel ein.</translation>
    </message>
    <message>
        <source>unpacked, the file is larger than the limit of %1 MB.</source>
        <translation>Entpackt ist die Datei größer als die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>unstable</source>
        <translation>instabil</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>wedge</source>
        <translation>Keil</translation>
    </message>
    <message>
        <source>width and height must be from %1 to %2 pixels.</source>
        <translation>Breite und Höhe müssen zwischen %1 und %2 Pixeln liegen.</translation>
    </message>
    <message>
        <source>with %1 times the gain, the loop is algebraic and has no solution.</source>
        <translation>mit der %1-fachen Verstärkung ist die Schleife algebraisch und hat keine Lösung.</translation>
    </message>
    <message>
        <source>with so many unmeasured masses in unknown motion, other values may explain the data as well, and the true errors may be larger than the standard errors. Measure more of the masses, or begin the record at rest.</source>
        <translation>bei so vielen nicht gemessenen Massen in unbekannter Bewegung können andere Werte die Daten ebenso gut erklären, und die wahren Fehler können größer als die Standardfehler sein. Messen Sie mehr Massen, oder beginnen Sie die Aufzeichnung in Ruhe.</translation>
    </message>
    <message>
        <source>with the boundary conditions</source>
        <translation>mit den Randbedingungen</translation>
    </message>
    <message>
        <source>with the boundary conditions and the wave speed</source>
        <translation>mit den Randbedingungen und der Wellengeschwindigkeit</translation>
    </message>
    <message>
        <source>with the density, specific heat, area and conductivity</source>
        <translation>mit Dichte, spezifischer Wärmekapazität, Querschnitt und Wärmeleitfähigkeit</translation>
    </message>
    <message>
        <source>with the density, specific heat, area, conductivity, heat transfer coefficient and perimeter</source>
        <translation>mit Dichte, spezifischer Wärmekapazität, Querschnitt, Wärmeleitfähigkeit, Wärmeübergangskoeffizient und Umfang</translation>
    </message>
    <message>
        <source>with the integral of the error</source>
        <translation>mit dem Integral der Regeldifferenz</translation>
    </message>
    <message>
        <source>with the rate %1 of the filtered error %2</source>
        <translation>mit der Ableitung %1 der gefilterten Regeldifferenz %2</translation>
    </message>
    <message>
        <source>with these values the model moves far faster than the samples follow each other.</source>
        <translation>Mit diesen Werten bewegt sich das Modell weit schneller, als die Abtastwerte aufeinander folgen.</translation>
    </message>
    <message>
        <source>without its damping, mode %1 is unstable.</source>
        <translation>ohne ihre Dämpfung ist die Eigenform %1 instabil.</translation>
    </message>
    <message>
        <source>without what its controller adds</source>
        <translation>ohne den Anteil des Reglers</translation>
    </message>
    <message>
        <source>write powers with ^, not with **.</source>
        <translation>Schreiben Sie Potenzen mit ^ statt mit **.</translation>
    </message>
    <message>
        <source>{{%1}} names no parameter or constant input.</source>
        <translation>{{%1}} nennt weder einen Parameter noch einen konstanten Eingang.</translation>
    </message>
</context>
<context>
    <name>examples</name>
    <message>
        <source>$K_{13}$ and $K_{31}$: no spring joins masses 1 and 3. The diagonal adds the springs that touch a mass, so the tip has $c_3$ alone. The dampers follow the same pattern.</source>
        <translation>$K_{13}$ und $K_{31}$: Keine Feder verbindet die Massen 1 und 3. Die Diagonale addiert die Federn, die an einer Masse angreifen; die Spitze hat also nur $c_3$. Die Dämpfer folgen demselben Muster.</translation>
    </message>
    <message>
        <source>$\mathbf B$ has one column for each force. A force $F_3$ of 1 N steps on at the tip. Which masses accelerate in the very first instant?</source>
        <translation>$\mathbf B$ hat eine Spalte je Kraft. An der Spitze greift sprungartig eine Kraft $F_3$ von 1 N an. Welche Massen werden im allerersten Augenblick beschleunigt?</translation>
    </message>
    <message>
        <source>$e$ = 1 loses nothing, and $e$ = 0 loses 0.375 J. Does $e$ = 0.5 lose half of that?</source>
        <translation>$e$ = 1 verliert nichts, und $e$ = 0 verliert 0,375 J. Verliert $e$ = 0,5 die Hälfte davon?</translation>
    </message>
    <message>
        <source>0.5 m. The rope leaves the core at the height $r - a$ above the point of contact, so $y = (1 - a/r) x_3$. Write such relations down first, and a single equation of motion remains.</source>
        <translation>0,5 m. Das Seil verlässt den Kern in der Höhe $r - a$ über dem Berührpunkt, also ist $y = (1 - a/r) x_3$. Schreiben Sie solche Beziehungen zuerst auf, dann bleibt eine einzige Bewegungsgleichung.</translation>
    </message>
    <message>
        <source>1.45 cm. That is 14.5 %, the same share as 2.9 N of 20 N. One curve tells how to keep a force out of the floor, and how to keep the floor's motion out of an instrument.</source>
        <translation>1,45 cm. Das sind 14,5 %, derselbe Anteil wie 2,9 N von 20 N. Eine einzige Kurve sagt, wie man eine Kraft vom Boden fernhält und wie die Bewegung des Bodens von einem Instrument.</translation>
    </message>
    <message>
        <source>1.5 J. The constraint turns $J \dot\varphi_2^2/2$ into $\kappa m \dot x_2^2/2$. So the disc acts like a block of the mass $(1 + \kappa) m$ = 3 kg, but it weighs only as much as 2 kg.</source>
        <translation>1,5 J. Die Bindung macht aus $J \dot\varphi_2^2/2$ den Term $\kappa m \dot x_2^2/2$. Die Walze ist also so träge wie ein Klotz der Masse $(1 + \kappa) m$ = 3 kg, aber nur so schwer wie 2 kg.</translation>
    </message>
    <message>
        <source>2 m/s at the top, and 0 at the bottom. There, moving and turning cancel: for an instant the disc turns about the point of contact. This is what rolling without slipping means. The plots show the height $h_P$ and the speed $v_P$.</source>
        <translation>Oben 2 m/s und unten 0. Dort heben sich Verschiebung und Drehung auf: Für einen Augenblick dreht sich die Walze um den Berührpunkt, den Momentanpol. Genau das heißt Rollen ohne Gleiten. Die Diagramme zeigen die Höhe $h_P$ und die Geschwindigkeit $v_P$.</translation>
    </message>
    <message>
        <source>3.41 N, just what balances $m g \sin\alpha$. It is not $\mu_0 N$ = 9.66 N: that is only the most that it could be. Static friction is a constraint force, and follows from the equilibrium.</source>
        <translation>3,41 N, gerade so viel, wie $m g \sin\alpha$ ausgleicht. Sie ist nicht $\mu_0 N$ = 9,66 N: Das ist nur ihr größtmöglicher Wert. Die Haftkraft ist eine Zwangskraft und folgt aus dem Gleichgewicht.</translation>
    </message>
    <message>
        <source>40 cm, which is $1/(2\zeta)$ = 5 times the static deflection. It lags by a quarter period, so it is passing the middle: the force always pushes the way it moves. Spring and inertia cancel, and the damper alone decides.</source>
        <translation>40 cm, also das $1/(2\zeta)$ = 5-Fache der statischen Auslenkung. Sie eilt um eine Viertelperiode nach, geht also gerade durch die Mitte: Die Kraft schiebt stets in Bewegungsrichtung. Feder und Trägheit heben sich auf, und allein der Dämpfer entscheidet.</translation>
    </message>
    <message>
        <source>8 rad/s. The load needs 0.3 A, of which the resistance takes 0.6 V. To hold the speed against a load that we do not know, we must measure the speed and feed it back.</source>
        <translation>8 rad/s. Die Last braucht 0,3 A, wofür am Widerstand 0,6 V abfallen. Um die Drehzahl gegen eine unbekannte Last zu halten, müssen wir sie messen und zurückführen.</translation>
    </message>
    <message>
        <source>A DC motor joins a circuit to a rotor. The current $i$ makes the torque $k i$, and the speed $\omega$ induces the voltage $k \omega$, with the same constant $k$:
$$L \frac{\mathrm{d} i}{\mathrm{d} t} = U - R i - k \omega$$
$$J \dot\omega = k i + M$$
After half a second we switch on 3 V. The plots give $\omega$ in rad/s.</source>
        <translation>Ein Gleichstrommotor verbindet einen Stromkreis mit einem Läufer. Der Strom $i$ erzeugt das Moment $k i$, und die Drehzahl $\omega$ induziert die Spannung $k \omega$, mit derselben Konstante $k$:
$$L \frac{\mathrm{d} i}{\mathrm{d} t} = U - R i - k \omega$$
$$J \dot\omega = k i + M$$
Nach einer halben Sekunde schalten wir 3 V ein. Die Diagramme zeigen $\omega$ in rad/s.</translation>
    </message>
    <message>
        <source>A ball falls 1 m onto the floor, with $e$ = 0.8. How high does it bounce?</source>
        <translation>Ein Ball fällt 1 m tief auf den Boden, mit $e$ = 0,8. Wie hoch springt er?</translation>
    </message>
    <message>
        <source>A beam as three masses</source>
        <translation>Ein Balken aus drei Massen</translation>
    </message>
    <message>
        <source>A beam as three masses: assembling A, B and C. Page Down goes to the next step, and F5 presents.</source>
        <translation>Ein Balken aus drei Massen: A, B und C aufstellen. „Bild ab“ führt zum nächsten Schritt, F5 präsentiert.</translation>
    </message>
    <message>
        <source>A beam lumped into three masses, with springs cᵢ and dampers rᵢ between them. The force F₃ steps on at the tip. The tip settles at F₃·(1/c₁ + 1/c₂ + 1/c₃): check it. Lower the rᵢ to let the beam ring.</source>
        <translation>Ein Balken, zu drei Massen zusammengefasst, mit Federn cᵢ und Dämpfern rᵢ dazwischen. An der Spitze springt die Kraft F₃ auf ihren Wert. Die Spitze kommt bei F₃·(1/c₁ + 1/c₂ + 1/c₃) zur Ruhe: Prüfen Sie es nach. Mit kleineren rᵢ schwingt der Balken nach.</translation>
    </message>
    <message>
        <source>A blind sensor</source>
        <translation>Ein blinder Sensor</translation>
    </message>
    <message>
        <source>A block of 2 kg rests on a slope of 10°. The normal force is $N$ = 19.3 N, and the static coefficient is $\mu_0$ = 0.5. How large is the friction?</source>
        <translation>Ein Klotz von 2 kg ruht auf einem Hang von 10°. Die Normalkraft ist $N$ = 19,3 N, der Haftbeiwert $\mu_0$ = 0,5. Wie groß ist die Haftkraft?</translation>
    </message>
    <message>
        <source>A block of {{m}} is launched at {{v0}} up a slope of {{alpha}}. The coefficient of friction is $\mu$ while it slides, and $\mu_0$ while it sticks.</source>
        <translation>Ein Klotz von {{m}} wird mit {{v0}} eine um {{alpha}} geneigte Ebene hinaufgestoßen. Der Reibungskoeffizient ist $\mu$ beim Gleiten und $\mu_0$ beim Haften.</translation>
    </message>
    <message>
        <source>A block of {{m}} is tied to a wall by a spring and a damper. A harmonic force with the amplitude {{a}} and the frequency {{f}} acts on it.</source>
        <translation>Ein Klotz von {{m}} ist über eine Feder und einen Dämpfer mit einer Wand verbunden. Auf ihn wirkt eine harmonische Kraft mit der Amplitude {{a}} und der Frequenz {{f}}.</translation>
    </message>
    <message>
        <source>A block slides and a disc rolls, both with 2 kg and at 1 m/s. The disc moves and turns, but the two motions are tied: it lays its rim on the ground like a tape, so its angle is $\varphi_2 = -x_2/r$. With $r$ = 0.4 m, one turn takes it 2.51 m.
Such a tie is a constraint. It leaves the disc a single coordinate.</source>
        <translation>Ein Klotz gleitet und eine Walze rollt, beide mit 2 kg und mit 1 m/s. Die Walze verschiebt und dreht sich, doch beides ist gekoppelt: Sie legt ihren Umfang wie ein Band auf den Boden, also ist ihr Winkel $\varphi_2 = -x_2/r$. Mit $r$ = 0,4 m kommt sie mit einer Umdrehung 2,51 m weit.
Eine solche Kopplung heißt Bindung. Sie lässt der Walze eine einzige Koordinate.</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <translation>Ein springender Ball</translation>
    </message>
    <message>
        <source>A bump splits into two waves that travel √(c/m) masses a second and come back upside down from the walls. Make the right end free and the echo stays upright. Narrow the bump w to a mass or two, and the chain's graininess smears it out.</source>
        <translation>Ein Buckel teilt sich in zwei Wellen, die √(c/m) Massen pro Sekunde zurücklegen und umgeklappt von den Wänden zurückkehren. Ist das rechte Ende frei, bleibt das Echo aufrecht. Verengen Sie den Buckel w auf ein, zwei Massen, so lässt ihn die Dispersion der Kette zerfließen.</translation>
    </message>
    <message>
        <source>A cantilever vibrates at $\omega = (\beta L)^2 \sqrt{EI/\mu}/L^2$, where $\cos \beta L \cdot \cosh \beta L = -1$. Its frequencies go as 1 : 6.3 : 17.5, and those of the masses as 1 : 3.4 : 5.5.
Here the beam too has only three pieces. But each is a cubic with a slope at both ends, and that puts the first three frequencies within 0.01 %, 0.3 % and 1.2 % of the exact ones. Click a mode to see it move.</source>
        <translation>Ein Kragbalken schwingt mit $\omega = (\beta L)^2 \sqrt{EI/\mu}/L^2$, wobei $\cos \beta L \cdot \cosh \beta L = -1$ gilt. Seine Frequenzen verhalten sich wie 1 : 6,3 : 17,5, die der Massen wie 1 : 3,4 : 5,5.
Hier hat auch der Balken nur drei Stücke. Aber jedes ist kubisch und hat an beiden Enden eine Neigung, und so liegen die ersten drei Frequenzen nur 0,01 %, 0,3 % und 1,2 % neben den exakten. Klicken Sie auf eine Eigenform, um sie schwingen zu sehen.</translation>
    </message>
    <message>
        <source>A cart of 1 kg runs at 1 m/s into an equal one at rest. The impact is elastic, so it loses no energy. How do the two go on?</source>
        <translation>Ein Wagen von 1 kg fährt mit 1 m/s auf einen gleichen, der ruht. Der Stoß ist elastisch, verliert also keine Energie. Wie fahren beide weiter?</translation>
    </message>
    <message>
        <source>A computer takes over</source>
        <translation>Ein Rechner übernimmt</translation>
    </message>
    <message>
        <source>A constant force $F_1$ of 10 N is now put on the first block. How far from its old place does the second come to rest?</source>
        <translation>Auf den ersten Klotz wirkt nun eine konstante Kraft $F_1$ von 10 N. Wie weit von seiner alten Ruhelage kommt der zweite zur Ruhe?</translation>
    </message>
    <message>
        <source>A copper rod</source>
        <translation>Ein Kupferstab</translation>
    </message>
    <message>
        <source>A copper rod, $L$ = 0.5 m long and $A$ = 1 cm² in section, is insulated along its sides and is at 20 °C. From now on we hold its left end at 100 °C and its right end at 20 °C.
Every point has a temperature of its own, so there are infinitely many states. We will make do with a few, and then ask how far the result can be trusted.</source>
        <translation>Ein Kupferstab, $L$ = 0,5 m lang und $A$ = 1 cm² im Querschnitt, ist seitlich isoliert und hat 20 °C. Ab jetzt halten wir sein linkes Ende auf 100 °C und sein rechtes auf 20 °C.
Jeder Punkt hat seine eigene Temperatur, es gibt also unendlich viele Zustände. Wir begnügen uns mit wenigen und fragen dann, wie weit man dem Ergebnis trauen kann.</translation>
    </message>
    <message>
        <source>A core larger than the wheel</source>
        <translation>Ein Kern, größer als das Rad</translation>
    </message>
    <message>
        <source>A force of 1 N steps on at the tip. Where does the tip come to rest? You need no matrix for this.</source>
        <translation>An der Spitze greift sprungartig eine Kraft von 1 N an. Wo kommt die Spitze zur Ruhe? Dafür brauchen Sie keine Matrix.</translation>
    </message>
    <message>
        <source>A force of 2 N would hold the mass only 5 cm out, yet at 1 Hz it swings it eight times as far. Click the Bode plot to drive it at another frequency. Raise d and the peak melts.</source>
        <translation>Eine Kraft von 2 N würde die Masse statisch nur um 5 cm auslenken, bei 1 Hz aber achtmal so weit. Ein Klick in das Bode-Diagramm regt mit einer anderen Frequenz an. Erhöhen Sie d, und die Resonanzspitze schmilzt.</translation>
    </message>
    <message>
        <source>A force shakes the middle of a beam of 40 kg at its first resonance, 1.5 Hz. The 2 kg beneath it are tuned to that, and hold the beam within 6 mm while they swing by 11 cm. Lower c to 1 N/m, and the beam builds up to 26 cm. The absorber splits the resonance in two: move f to either peak, and raise d to flatten them.</source>
        <translation>Eine Kraft erregt die Mitte eines Balkens von 40 kg in seiner ersten Resonanz, 1,5 Hz. Die 2 kg darunter sind darauf abgestimmt: Sie schwingen um 11 cm und halten den Balken innerhalb von 6 mm. Senken Sie c auf 1 N/m, so schaukelt sich der Balken auf 26 cm auf. Der Tilger spaltet die Resonanz in zwei: Schieben Sie f auf eine der Spitzen, und erhöhen Sie d, um sie abzuflachen.</translation>
    </message>
    <message>
        <source>A force that moves the other mass</source>
        <translation>Eine Kraft, die die andere Masse bewegt</translation>
    </message>
    <message>
        <source>A heavier cart</source>
        <translation>Ein schwererer Wagen</translation>
    </message>
    <message>
        <source>A hoop</source>
        <translation>Ein Reifen</translation>
    </message>
    <message>
        <source>A hoop has all its mass on the rim, so $\kappa$ = 1. How far has it come when the block reaches the end?</source>
        <translation>Ein Reifen hat seine ganze Masse auf dem Umfang, also ist $\kappa$ = 1. Wie weit ist er gekommen, wenn der Klotz das Ende erreicht?</translation>
    </message>
    <message>
        <source>A lead bullet of 10 g hits the bob and does not rebound. The impact keeps the momentum, but turns 99.5 % of the energy into heat. Only the swing that follows keeps its energy. So the rise of h = 11.5 cm tells the bullet's speed: v₀ = (1 + M/m)·√(2·g·h) = 300 m/s. With e = 1 the bob rises four times as high.</source>
        <translation>Ein Bleigeschoss von 10 g trifft den Pendelkörper und prallt nicht zurück. Der Stoß erhält den Impuls, verwandelt aber 99,5 % der Energie in Wärme. Erst das Ausschwingen danach erhält seine Energie. So verrät die Steighöhe h = 11,5 cm die Geschwindigkeit des Geschosses: v₀ = (1 + M/m)·√(2·g·h) = 300 m/s. Mit e = 1 steigt das Pendel viermal so hoch.</translation>
    </message>
    <message>
        <source>A level bar with a spring, a damper and a mass at its tip. The spring is preloaded so that the bar rests as drawn, and so gravity drops out of the small motion. Find its natural frequency, then compare under Equations. Click the spring's distance to move it.</source>
        <translation>Ein waagerechter Balken mit Feder, Dämpfer und einer Masse am Ende. Die Feder ist so vorgespannt, dass der Balken wie gezeichnet ruht; daher fällt die Schwerkraft aus den kleinen Schwingungen heraus. Bestimmen Sie die Eigenkreisfrequenz und vergleichen Sie unter Gleichungen. Klicken Sie auf den Abstand der Feder, um sie zu versetzen.</translation>
    </message>
    <message>
        <source>A load</source>
        <translation>Eine Last</translation>
    </message>
    <message>
        <source>A machine of 10 kg stands on springs of 250 N/m. We count from where it rests, so its weight drops out. Left to itself it swings at about $\omega_0 = \sqrt{c/m}$ = 5 rad/s and fades, with the damping ratio $\zeta = d/(2 m \omega_0)$ = 0.1.
Next we shake it with $F = F_0 \sin(\Omega t)$. A steady $F_0$ = 20 N would move it by 8 cm.</source>
        <translation>Eine Maschine von 10 kg steht auf Federn mit 250 N/m. Wir zählen von der Ruhelage aus, daher fällt ihr Gewicht heraus. Sich selbst überlassen schwingt sie mit etwa $\omega_0 = \sqrt{c/m}$ = 5 rad/s und klingt ab, mit dem Dämpfungsgrad $\zeta = d/(2 m \omega_0)$ = 0,1.
Als Nächstes erregen wir sie mit $F = F_0 \sin(\Omega t)$. Eine konstante Kraft $F_0$ = 20 N würde sie um 8 cm verschieben.</translation>
    </message>
    <message>
        <source>A machine on springs</source>
        <translation>Eine Maschine auf Federn</translation>
    </message>
    <message>
        <source>A pivot that is shaken up and down fast enough holds a pendulum upright: the condition is (a·Ω)² &gt; 2·g·l. Pull it aside and it swings back up. Lower Ω to 100 rad/s and it falls.</source>
        <translation>Wird die Aufhängung schnell genug auf und ab bewegt, bleibt ein Pendel aufrecht stehen: Die Bedingung ist (a·Ω)² &gt; 2·g·l. Ziehen Sie es zur Seite, so richtet es sich wieder auf. Senken Sie Ω auf 100 rad/s, so fällt es.</translation>
    </message>
    <message>
        <source>A plastic impact</source>
        <translation>Ein plastischer Stoß</translation>
    </message>
    <message>
        <source>A point on the rim</source>
        <translation>Ein Punkt auf dem Umfang</translation>
    </message>
    <message>
        <source>A race</source>
        <translation>Ein Wettrennen</translation>
    </message>
    <message>
        <source>A rope is wound on the core of a spool, at half its radius, and leaves it at the underside. A weight pulls it to the right. Which way does the spool roll?</source>
        <translation>Ein Seil ist auf den Kern einer Garnrolle gewickelt, beim halben Radius, und läuft an dessen Unterseite ab. Ein Gewicht zieht es nach rechts. Wohin rollt die Garnrolle?</translation>
    </message>
    <message>
        <source>A sensor measures the deflection of the middle mass, $y = q_2$. So $\mathbf C$ is one row that picks the second state. $\mathbf A$ belongs to the beam, but $\mathbf B$ and $\mathbf C$ are the engineer’s choice: where to push, and where to measure.</source>
        <translation>Ein Sensor misst die Auslenkung der mittleren Masse, $y = q_2$. $\mathbf C$ ist also eine Zeile, die den zweiten Zustand herausgreift. $\mathbf A$ gehört zum Balken, aber $\mathbf B$ und $\mathbf C$ wählen wir selbst: wo wir drücken und wo wir messen.</translation>
    </message>
    <message>
        <source>A smoother floor</source>
        <translation>Ein glatterer Boden</translation>
    </message>
    <message>
        <source>A solid ball, with $J = 2 m r^2/5$, is put on the floor at 3.5 m/s and without spin. It skids. Does friction bring it to rest?</source>
        <translation>Eine Vollkugel mit $J = 2 m r^2/5$ wird mit 3,5 m/s und ohne Drehung auf den Boden gesetzt. Sie gleitet. Bringt die Reibung sie zum Stehen?</translation>
    </message>
    <message>
        <source>A spool on a rope</source>
        <translation>Eine Garnrolle am Seil</translation>
    </message>
    <message>
        <source>A spring behind a damper is elastic under a quick load and flows under a slow one, like pitch or putty. While the force pulls, the mass creeps on. Afterwards it swings about a new place and never comes back. Raise d: a stiffer damper damps the swing less.</source>
        <translation>Eine Feder in Reihe mit einem Dämpfer ist unter schneller Last elastisch und fließt unter langsamer, wie Pech oder Knete. Solange die Kraft zieht, kriecht die Masse weiter. Danach schwingt sie um einen neuen Ort und kehrt nie zurück. Erhöhen Sie d: Ein härterer Dämpfer dämpft die Schwingung weniger.</translation>
    </message>
    <message>
        <source>A thousand times: ten times the cells, in steps of 27 ms. The rod is as slow as before, but its fastest mode sets the step. Such a system is called stiff, and wants an implicit solver.</source>
        <translation>Das Tausendfache: zehnmal so viele Zellen, in Schritten von 27 ms. Der Stab ist so träge wie zuvor, aber seine schnellste Eigenform bestimmt den Schritt. Ein solches System heißt steif und verlangt einen impliziten Löser.</translation>
    </message>
    <message>
        <source>A torque M tilts the beam, and an LQR makes the ball follow the set point w, which changes sides every 6 s. The beam must tilt one way to start the ball and the other way to stop it. At rest, M just holds the ball's weight. Poke the ball while it runs, or lower Mₘₐₓ below m·g·a = 1.47 N·m.</source>
        <translation>Ein Moment M neigt die Wippe, und ein LQR führt die Kugel dem Sollwert w nach, der alle 6 s die Seite wechselt. Die Wippe muss sich zum Anfahren in die eine und zum Bremsen in die andere Richtung neigen. In Ruhe hält M gerade das Gewicht der Kugel. Stoßen Sie die Kugel im Lauf an, oder senken Sie Mₘₐₓ unter m·g·a = 1,47 N·m.</translation>
    </message>
    <message>
        <source>A uniform bar with the mass {{M}} and the length {{l}} is hinged at its left end, and carries a point mass of {{m}} at its right. The spring is preloaded so that the bar is level at rest. Take the angle $\varphi$ to be small.</source>
        <translation>Ein homogener Balken mit der Masse {{M}} und der Länge {{l}} ist links gelenkig gelagert und trägt rechts eine Punktmasse von {{m}}. Die Feder ist so vorgespannt, dass der Balken in der Ruhelage waagerecht liegt. Der Winkel $\varphi$ sei klein.</translation>
    </message>
    <message>
        <source>A wheel with the mass {{m}} and the moment of inertia $J = \kappa m r^2$ rolls without slipping. A spring, which is slack at $x = 0$, holds its axle. The wheel is pulled aside and let go.</source>
        <translation>Eine Walze mit der Masse {{m}} und dem Trägheitsmoment $J = \kappa m r^2$ rollt, ohne zu gleiten. An ihrer Achse greift eine Feder an, die bei $x = 0$ entspannt ist. Die Walze wird ausgelenkt und losgelassen.</translation>
    </message>
    <message>
        <source>A: how the state drives itself</source>
        <translation>A: wie der Zustand auf sich selbst wirkt</translation>
    </message>
    <message>
        <source>About 9 s, not 4000 s. Against exponential growth, each further digit buys only the same short time, $\ln 10/\lambda$. The weather has the same trouble.</source>
        <translation>Etwa 9 s, nicht 4000 s. Gegen exponentielles Wachstum bringt jede weitere Stelle nur dieselbe kurze Zeit, $\ln 10/\lambda$. Beim Wetter ist es genauso.</translation>
    </message>
    <message>
        <source>After what time does the block turn back?</source>
        <translation>Nach welcher Zeit kehrt der Klotz um?</translation>
    </message>
    <message>
        <source>All of it. The start holds both modes in equal parts. After $\pi/(\omega_2 - \omega_1)$ = 6.3 s they are half a period apart: they cancel at mass 1 and add up at mass 2.</source>
        <translation>Alles. Der Start enthält beide Eigenformen zu gleichen Teilen. Nach $\pi/(\omega_2 - \omega_1)$ = 6,3 s liegen sie eine halbe Periode auseinander: An Masse 1 löschen sie sich aus, an Masse 2 addieren sie sich.</translation>
    </message>
    <message>
        <source>An LQR drives the cart so that the pole stays upright. Poke the pole or drag the cart while it runs. The force is limited to Fₘₐₓ: lower it, or poke harder, and the pole falls. Move the set point w, and the cart first goes the wrong way.</source>
        <translation>Ein LQR führt den Wagen so, dass das Pendel aufrecht bleibt. Stoßen Sie im Lauf das Pendel an oder ziehen Sie am Wagen. Die Kraft ist auf Fₘₐₓ begrenzt: Senken Sie die Grenze oder stoßen Sie stärker, so fällt das Pendel. Ändern Sie den Sollwert w, so fährt der Wagen erst in die Gegenrichtung.</translation>
    </message>
    <message>
        <source>An absorber for all speeds</source>
        <translation>Ein Tilger für alle Drehzahlen</translation>
    </message>
    <message>
        <source>An integrator goes on raising the voltage for as long as there is an error $e = w - \omega$:
$$U = K_P e + K_I \int e \, \mathrm{d} t$$
So the speed can only settle at the set point, under any load. With both gains at 0.6, the controller's zero cancels the slow pole, and the speed follows with the poles −3 and −6.</source>
        <translation>Ein Integrator erhöht die Spannung, solange eine Regeldifferenz $e = w - \omega$ besteht:
$$U = K_P e + K_I \int e \, \mathrm{d} t$$
Die Drehzahl kann also nur beim Sollwert zur Ruhe kommen, unter jeder Last. Stehen beide Verstärkungen auf 0,6, so kürzt die Nullstelle des Reglers den langsamen Pol, und die Drehzahl folgt mit den Polen −3 und −6.</translation>
    </message>
    <message>
        <source>At $\Omega = 3\omega_0$ the floor feels only 2.9 N. We fit a damper that is five times as strong. Does the floor feel less?</source>
        <translation>Bei $\Omega = 3\omega_0$ spürt der Boden nur 2,9 N. Wir bauen einen fünfmal so starken Dämpfer ein. Spürt der Boden dann weniger?</translation>
    </message>
    <message>
        <source>At $t$ = 6 s a load of 0.09 N·m sets in, and the voltage stays at 3 V. How much of the 10 rad/s is left?</source>
        <translation>Bei $t$ = 6 s setzt eine Last von 0,09 N·m ein, und die Spannung bleibt bei 3 V. Wie viel bleibt von den 10 rad/s?</translation>
    </message>
    <message>
        <source>At 60 °C, where both flows are equal, with the time constant $C/(2\lambda)$ = 539 s.</source>
        <translation>Gegen 60 °C, wo beide Ströme gleich sind, mit der Zeitkonstante $C/(2\lambda)$ = 539 s.</translation>
    </message>
    <message>
        <source>At rest every spring carries the whole force, so their stretches add up: $q_3 = F_3 (1/c_1 + 1/c_2 + 1/c_3)$ = 1.83 m. The other masses stop at 1 m and 1.5 m.</source>
        <translation>In Ruhe trägt jede Feder die ganze Kraft, ihre Wege addieren sich also: $q_3 = F_3 (1/c_1 + 1/c_2 + 1/c_3)$ = 1,83 m. Die anderen Massen bleiben bei 1 m und 1,5 m stehen.</translation>
    </message>
    <message>
        <source>At rest the ceiling carries the weight, $2mg$ = 19.6 N. We hold both rods level and let go. Does it carry more or less in the first instant?</source>
        <translation>In Ruhe trägt die Decke das Gewicht, $2mg$ = 19,6 N. Wir halten beide Stäbe waagerecht und lassen los. Trägt sie im ersten Augenblick mehr oder weniger?</translation>
    </message>
    <message>
        <source>At t = 1 s the brake grips a winding drum, and stops it in J·ω₀/M₀ = 4 s. The drum's 180 kJ go into the disc. With G = 0 they warm it by 75 K, however hard you brake; twice the speed makes that 300 K. The air takes the heat away with the time constant C/G = 40 s.</source>
        <translation>Bei t = 1 s greift die Bremse an einer Fördertrommel und hält sie in J·ω₀/M₀ = 4 s an. Die 180 kJ der Trommel gehen in die Scheibe. Mit G = 0 erwärmen sie diese um 75 K, gleich wie stark Sie bremsen; bei doppelter Drehzahl sind es 300 K. Die Luft führt die Wärme mit der Zeitkonstante C/G = 40 s ab.</translation>
    </message>
    <message>
        <source>At t = 1 s the clutch closes, and its friction drags the load along. It slips for 3.75 s, until both turn with J₁·ω₀/(J₁ + J₂) = 2.5 rad/s, or 143°/s. The angular momentum stays, and 3/4 of the energy becomes heat. A larger torque M₀ shortens the slipping, but the loss is the same.</source>
        <translation>Bei t = 1 s schließt die Kupplung, und ihre Reibung nimmt die Last mit. Sie rutscht 3,75 s lang, bis sich beide mit J₁·ω₀/(J₁ + J₂) = 2,5 rad/s oder 143°/s drehen. Der Drall bleibt erhalten, und 3/4 der Energie werden zu Wärme. Ein größeres Moment M₀ verkürzt das Rutschen, doch der Verlust bleibt derselbe.</translation>
    </message>
    <message>
        <source>At the frequency of the force, by 8.3 cm. Its own swing dies out, and it all but follows the static deflection $F/c$. Down here the spring decides.</source>
        <translation>Mit der Frequenz der Kraft, um 8,3 cm. Ihre Eigenschwingung klingt ab, und sie folgt fast genau der statischen Auslenkung $F/c$. Hier unten entscheidet die Feder.</translation>
    </message>
    <message>
        <source>At the same as before. A steady speed needs no torque, so $i = 0$, and then $\omega = U/k$ = 10 rad/s. The induced voltage has caught up with the supply. The inertia decides only how long that takes.</source>
        <translation>Bei denselben wie zuvor. Eine konstante Drehzahl braucht kein Moment, also ist $i = 0$ und damit $\omega = U/k$ = 10 rad/s. Die induzierte Spannung hat die angelegte eingeholt. Die Trägheit bestimmt nur, wie lange das dauert.</translation>
    </message>
    <message>
        <source>At the start this controller asks for 15 V, but the supply gives only 4 V. Can higher gains win the lost time back?</source>
        <translation>Zu Beginn verlangt dieser Regler 15 V, aber die Quelle liefert nur 4 V. Können höhere Verstärkungen die verlorene Zeit zurückholen?</translation>
    </message>
    <message>
        <source>Atwood's machine</source>
        <translation>Atwoodsche Fallmaschine</translation>
    </message>
    <message>
        <source>B: where the forces enter</source>
        <translation>B: wo die Kräfte eingreifen</translation>
    </message>
    <message>
        <source>Back to 0.5 m. The sides now lose heat to air of 20 °C, with $\alpha$ = 10 W/(m²·K) over the perimeter $U$ = 4 cm. Does the profile stay straight?</source>
        <translation>Zurück zu 0,5 m. Der Mantel gibt nun Wärme an Luft von 20 °C ab, mit $\alpha$ = 10 W/(m²·K) über den Umfang $U$ = 4 cm. Bleibt das Profil gerade?</translation>
    </message>
    <message>
        <source>Balanced cart-pole</source>
        <translation>Geregeltes inverses Pendel</translation>
    </message>
    <message>
        <source>Ball and beam</source>
        <translation>Kugel auf der Wippe</translation>
    </message>
    <message>
        <source>Ballistic pendulum</source>
        <translation>Ballistisches Pendel</translation>
    </message>
    <message>
        <source>Bead on a turning rod</source>
        <translation>Perle auf einer drehenden Stange</translation>
    </message>
    <message>
        <source>Beam with an absorber</source>
        <translation>Balken mit Tilger</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Schwebung</translation>
    </message>
    <message>
        <source>Beneath the masses is a beam that bends. It is 3 m long and has the same 1 kg. We choose $EI$ so that 0.1 N moves both tips by the same $F l^3/(3 EI)$ = 18.3 cm. Do the two agree along their length too?</source>
        <translation>Unter den Massen liegt ein Balken, der sich biegt. Er ist 3 m lang und hat dieselben 1 kg. Wir wählen $EI$ so, dass 0,1 N beide Spitzen um dieselben $F l^3/(3 EI)$ = 18,3 cm auslenken. Stimmen beide auch über ihre Länge überein?</translation>
    </message>
    <message>
        <source>Block and disc have the same mass and the same speed. The block's kinetic energy is 1 J. What is the disc's, with $J = \kappa m r^2$ and $\kappa$ = 1/2?</source>
        <translation>Klotz und Walze haben dieselbe Masse und dieselbe Geschwindigkeit. Die kinetische Energie des Klotzes ist 1 J. Wie groß ist die der Walze, mit $J = \kappa m r^2$ und $\kappa$ = 1/2?</translation>
    </message>
    <message>
        <source>Block and tackle</source>
        <translation>Flaschenzug</translation>
    </message>
    <message>
        <source>Block on a cart</source>
        <translation>Klotz auf einem Wagen</translation>
    </message>
    <message>
        <source>Block on a rough slope</source>
        <translation>Klotz am rauen Hang</translation>
    </message>
    <message>
        <source>Block on a sliding wedge</source>
        <translation>Klotz auf einem gleitenden Keil</translation>
    </message>
    <message>
        <source>Both have the same mass, and the same stiffness at the tip. We take nearly all damping away and push again. Which one swings faster?</source>
        <translation>Beide haben dieselbe Masse und dieselbe Steifigkeit an der Spitze. Wir nehmen fast alle Dämpfung weg und drücken erneut. Was schwingt schneller?</translation>
    </message>
    <message>
        <source>Both masses start 0.2 m to the right. Does the coupling spring $c_2$ change how fast they swing?</source>
        <translation>Beide Massen starten 0,2 m weiter rechts. Ändert die Koppelfeder $c_2$, wie schnell sie schwingen?</translation>
    </message>
    <message>
        <source>Bowling ball</source>
        <translation>Bowlingkugel</translation>
    </message>
    <message>
        <source>By Hurwitz's rule, $30 K_I$ must stay below $10 \cdot 27$, so $K_I$ below 9. At 9, as here, the speed swings for ever at $\sqrt{27}$ = 5.2 rad/s. A motor that is stable by itself can be made unstable by its controller.</source>
        <translation>Nach Hurwitz muss $30 K_I$ unter $10 \cdot 27$ bleiben, also $K_I$ unter 9. Bei 9, wie hier, schwingt die Drehzahl dauernd mit $\sqrt{27}$ = 5,2 rad/s. Ein Motor, der für sich stabil ist, kann durch seinen Regler instabil werden.</translation>
    </message>
    <message>
        <source>C: what the sensor sees</source>
        <translation>C: was der Sensor sieht</translation>
    </message>
    <message>
        <source>Cantilever as three masses</source>
        <translation>Kragbalken aus drei Massen</translation>
    </message>
    <message>
        <source>Cart-pole</source>
        <translation>Wagen mit Pendel</translation>
    </message>
    <message>
        <source>Chaos</source>
        <translation>Chaos</translation>
    </message>
    <message>
        <source>Chaos: a driven pendulum</source>
        <translation>Chaos: angetriebenes Pendel</translation>
    </message>
    <message>
        <source>Check the matrices</source>
        <translation>Die Matrizen prüfen</translation>
    </message>
    <message>
        <source>Clutch</source>
        <translation>Reibkupplung</translation>
    </message>
    <message>
        <source>Colliding carts</source>
        <translation>Stoß zweier Wagen</translation>
    </message>
    <message>
        <source>Count the equations</source>
        <translation>Gleichungen zählen</translation>
    </message>
    <message>
        <source>Counting coordinates</source>
        <translation>Koordinaten zählen</translation>
    </message>
    <message>
        <source>Cut mass $i$ free. The spring and damper on the wall’s side hold it back, and those on the tip’s side pull it on. Each acts on a difference between neighbours. Only the ends are special: the wall has $q_0 = 0$, and nothing lies beyond the tip.</source>
        <translation>Schneiden Sie Masse $i$ frei. Feder und Dämpfer auf der Wandseite halten sie zurück, die auf der Seite der Spitze ziehen sie weiter. Jede Schnittkraft folgt aus einer Differenz zwischen Nachbarn. Nur die Ränder sind besonders: Die Wand hat $q_0 = 0$, und hinter der Spitze kommt nichts mehr.</translation>
    </message>
    <message>
        <source>Cut the bodies free</source>
        <translation>Freischneiden</translation>
    </message>
    <message>
        <source>Damping and isolation</source>
        <translation>Dämpfung und Isolierung</translation>
    </message>
    <message>
        <source>Den Hartog's rule gives up the notch for two low peaks. With the mass ratio $\mu$ = 0.2, tune the absorber to $\omega_0/(1 + \mu)$ and give it the damping ratio $\sqrt{3\mu/(8(1 + \mu))}$ = 0.25. Even with the machine's own damper gone, no frequency now moves it by much more than $\sqrt{1 + 2/\mu}$ = 3.3 times the static deflection. Move $d_T$ either way, and a peak grows.</source>
        <translation>Die Regel von Den Hartog gibt die Kerbe für zwei niedrige Spitzen auf. Stimmen Sie den Tilger beim Massenverhältnis $\mu$ = 0,2 auf $\omega_0/(1 + \mu)$ ab, und geben Sie ihm den Dämpfungsgrad $\sqrt{3\mu/(8(1 + \mu))}$ = 0,25. Selbst ohne den eigenen Dämpfer der Maschine bewegt sie nun keine Frequenz um viel mehr als das $\sqrt{1 + 2/\mu}$ = 3,3-Fache der statischen Auslenkung. Verschieben Sie $d_T$ in die eine oder andere Richtung, und eine Spitze wächst.</translation>
    </message>
    <message>
        <source>Disc brake</source>
        <translation>Scheibenbremse</translation>
    </message>
    <message>
        <source>Disc on a spring</source>
        <translation>Walze an einer Feder</translation>
    </message>
    <message>
        <source>Divide the balance of an inner cell by its capacity, and a second difference appears. As the cells shrink, it becomes the heat equation $\partial T/\partial t = a \, \partial^2 T/\partial z^2$, with $a = k/(\rho c)$ = 116 mm²/s. Move the slider of $N$.
$$\dot T_i = a \, \frac{T_{i-1} - 2 T_i + T_{i+1}}{\Delta^2}$$</source>
        <translation>Teilt man die Bilanz einer inneren Zelle durch ihre Kapazität, erscheint eine zweite Differenz. Mit kleineren Zellen wird daraus die Wärmeleitungsgleichung $\partial T/\partial t = a \, \partial^2 T/\partial z^2$, mit $a = k/(\rho c)$ = 116 mm²/s. Bewegen Sie den Schieber von $N$.
$$\dot T_i = a \, \frac{T_{i-1} - 2 T_i + T_{i+1}}{\Delta^2}$$</translation>
    </message>
    <message>
        <source>Double pendulum</source>
        <translation>Doppelpendel</translation>
    </message>
    <message>
        <source>Draining tank</source>
        <translation>Auslaufender Behälter</translation>
    </message>
    <message>
        <source>Drive train</source>
        <translation>Antriebsstrang</translation>
    </message>
    <message>
        <source>Duffing’s oscillator</source>
        <translation>Duffing-Schwinger</translation>
    </message>
    <message>
        <source>Each bounce is followed by another, 0.8 times as long. Does the ball ever come to rest?</source>
        <translation>Auf jeden Sprung folgt ein weiterer, 0,8-mal so lang. Kommt der Ball je zur Ruhe?</translation>
    </message>
    <message>
        <source>Each mass adds a term to the kinetic energy $T$, and each spring one to the potential energy $V$. The coupling spring feels only the difference $q_2 - q_1$. The dampers, in $R$, are still at 0, so $T + V$ keeps the 1.17 J that we put into the springs.</source>
        <translation>Jede Masse liefert einen Term zur kinetischen Energie $T$, jede Feder einen zur potentiellen Energie $V$. Die Koppelfeder spürt nur die Differenz $q_2 - q_1$. Die Dämpfer in $R$ stehen noch auf 0, also behält $T + V$ die 1,17 J, die wir in die Federn gesteckt haben.</translation>
    </message>
    <message>
        <source>Each mesh reverses the sense, and the two slow it by i₁·i₂ = 4. The motor feels each inertia divided by the square of its ratio, here 0.03 kg·m² in all. So doubling the small J₁ slows the start as much as doubling the 16 times larger J₃. The torque M changes its sign every 10 s.</source>
        <translation>Jeder Eingriff kehrt den Drehsinn um, und beide zusammen übersetzen mit i₁·i₂ = 4 ins Langsame. Der Motor spürt jedes Trägheitsmoment geteilt durch das Quadrat seiner Übersetzung, hier zusammen 0,03 kg·m². Das kleine J₁ zu verdoppeln bremst den Anlauf daher so sehr wie beim 16-mal größeren J₃. Das Moment M wechselt alle 10 s sein Vorzeichen.</translation>
    </message>
    <message>
        <source>Each rod gives two balances of force and one of moment. Are these six equations enough?</source>
        <translation>Jeder Stab liefert zwei Gleichungen aus dem Schwerpunktsatz und eine aus dem Drallsatz. Reichen diese sechs Gleichungen?</translation>
    </message>
    <message>
        <source>Earthquake and tuned mass damper</source>
        <translation>Erdbeben und Tilger</translation>
    </message>
    <message>
        <source>Elastic pendulum</source>
        <translation>Elastisches Pendel</translation>
    </message>
    <message>
        <source>Eliminate the accelerations, and four linear equations for the four hinge forces remain. Their coefficients depend on the angles, so they must be solved anew at every instant. The forces then give $\ddot\varphi$ and $\ddot\gamma$, and the solver takes its next step.</source>
        <translation>Eliminiert man die Beschleunigungen, bleiben vier lineare Gleichungen für die vier Gelenkkräfte. Ihre Koeffizienten hängen von den Winkeln ab, man muss sie also zu jedem Zeitpunkt neu lösen. Aus den Kräften folgen $\ddot\varphi$ und $\ddot\gamma$, und der Löser macht seinen nächsten Schritt.</translation>
    </message>
    <message>
        <source>Eliminate the current, and the voltage acts on the speed through
$$G(s) = \frac{30}{(s + 1)(s + 9)}$$
The slow pole is mainly the rotor's, and the fast one the circuit's. The pole at 0 is the angle, which the speed does not show. Raise $L$ beyond 0.56 H, and the two form a pair: the speed then overshoots.</source>
        <translation>Eliminiert man den Strom, so wirkt die Spannung auf die Drehzahl über
$$G(s) = \frac{30}{(s + 1)(s + 9)}$$
Der langsame Pol gehört vor allem zum Läufer, der schnelle zum Stromkreis. Der Pol bei 0 ist der Winkel, den die Drehzahl nicht zeigt. Erhöhen Sie $L$ über 0,56 H, so bilden beide ein Paar: Die Drehzahl schwingt dann über.</translation>
    </message>
    <message>
        <source>Endless bounces</source>
        <translation>Unendlich viele Sprünge</translation>
    </message>
    <message>
        <source>Equal balls swap their speeds in an elastic impact. So the speed is handed down the row, and only the last ball flies off, as high as the first began. Lift n = 2 balls, and two fly off. With e = 0.95 the last gets 90 % of the speed, and in the end all five swing together.</source>
        <translation>Gleiche Kugeln tauschen im elastischen Stoß ihre Geschwindigkeiten. So wird die Geschwindigkeit durch die Reihe gereicht, und nur die letzte Kugel fliegt weg, so hoch, wie die erste begann. Heben Sie n = 2 Kugeln an, dann fliegen zwei weg. Mit e = 0,95 erhält die letzte 90 % der Geschwindigkeit, und am Ende schwingen alle fünf gemeinsam.</translation>
    </message>
    <message>
        <source>Equal carts</source>
        <translation>Gleiche Wagen</translation>
    </message>
    <message>
        <source>Exactly half the way, 2 m, since half its energy goes into turning. A sphere, with $\kappa$ = 2/5, would have 2.86 m behind it.</source>
        <translation>Genau den halben Weg, 2 m, denn die Hälfte seiner Energie geht in die Drehung. Eine Kugel mit $\kappa$ = 2/5 hätte schon 2,86 m hinter sich.</translation>
    </message>
    <message>
        <source>Far less, $\frac{2}{7} mg$ = 2.8 N, since the rods almost fall freely. Two seconds later it carries six times the weight. A bearing must be sized for the motion, not for the weight.</source>
        <translation>Viel weniger, $\frac{2}{7} mg$ = 2,8 N, denn die Stäbe fallen fast frei. Zwei Sekunden später trägt sie das sechsfache Gewicht. Ein Lager legt man für die Bewegung aus, nicht für das Gewicht.</translation>
    </message>
    <message>
        <source>Faster. The middle of the coupling spring stands still, and half a spring is twice as stiff: $\omega_2 = \sqrt{(c_1 + 2c_2)/m_1}$ = 6 rad/s. Every free motion is a sum of these two modes.</source>
        <translation>Schneller. Die Mitte der Koppelfeder steht still, und eine halbe Feder ist doppelt so steif: $\omega_2 = \sqrt{(c_1 + 2c_2)/m_1}$ = 6 rad/s. Jede freie Bewegung ist eine Summe dieser beiden Eigenschwingungen.</translation>
    </message>
    <message>
        <source>Find the parameters</source>
        <translation>Parameter identifizieren</translation>
    </message>
    <message>
        <source>First check: the steady state</source>
        <translation>Erste Probe: der stationäre Zustand</translation>
    </message>
    <message>
        <source>First, a result to check against</source>
        <translation>Zuerst ein Ergebnis zum Vergleichen</translation>
    </message>
    <message>
        <source>For small angles, $\sin\varphi \approx \varphi$, the cosines are 1, and the squared rates drop out. What remains is a linear oscillator with two modes: the rods swing together at 0.43 Hz, or against each other at 1.14 Hz. Here they start in the first mode, with $\varphi$ = 7° and $\gamma$ = 10°.</source>
        <translation>Für kleine Winkel gilt $\sin\varphi \approx \varphi$, die Kosinus werden 1, und die Quadrate der Geschwindigkeiten entfallen. Es bleibt ein linearer Schwinger mit zwei Eigenformen: Die Stäbe schwingen gleichsinnig mit 0,43 Hz oder gegensinnig mit 1,14 Hz. Hier starten sie in der ersten, mit $\varphi$ = 7° und $\gamma$ = 10°.</translation>
    </message>
    <message>
        <source>Four times as long, $\tau$ = 874 s. There is twice as much copper to heat, through twice the resistance. Heat has no speed of its own: the time grows with the square of the distance.</source>
        <translation>Viermal so lange, $\tau$ = 874 s. Doppelt so viel Kupfer wird über den doppelten Widerstand erwärmt. Wärme hat keine feste Geschwindigkeit: Die Zeit wächst mit dem Quadrat der Entfernung.</translation>
    </message>
    <message>
        <source>Four-bar linkage</source>
        <translation>Viergelenk</translation>
    </message>
    <message>
        <source>Friction in an impact</source>
        <translation>Reibung im Stoß</translation>
    </message>
    <message>
        <source>Friction opposes the motion, so the block slows with g·(sin α + μ·cos α) on its way up, and comes back with only g·(sin α − μ·cos α). It turns after 1.68 m. Lower α below 21.8°, where tan α = μ₀, and it stays at the top. The mass changes nothing.</source>
        <translation>Die Reibung wirkt gegen die Bewegung: Der Klotz verzögert bergauf mit g·(sin α + μ·cos α) und kommt mit nur g·(sin α − μ·cos α) zurück. Er kehrt nach 1,68 m um. Senken Sie α unter 21,8°, wo tan α = μ₀ ist, dann bleibt er oben liegen. Die Masse ändert nichts.</translation>
    </message>
    <message>
        <source>From a motor's equations to its speed control. Page Down goes to the next step, and F5 presents.</source>
        <translation>Von den Gleichungen eines Motors zu seiner Drehzahlregelung. „Bild ab“ führt zum nächsten Schritt, F5 präsentiert.</translation>
    </message>
    <message>
        <source>From centre to centre, neighbours conduct $kA/\Delta$ = 0.4 W/K. What is the conductance $\lambda_0$ from the hot end to the first cell?</source>
        <translation>Von Mitte zu Mitte leiten Nachbarn $kA/\Delta$ = 0,4 W/K. Wie groß ist der Leitwert $\lambda_0$ vom heißen Ende zur ersten Zelle?</translation>
    </message>
    <message>
        <source>From colliding carts and a bouncing ball to sticking, sliding and a ball that skids until it rolls. Page Down goes to the next step, and F5 presents.</source>
        <translation>Von stoßenden Wagen und einem springenden Ball zu Haften, Gleiten und einer Kugel, die gleitet, bis sie rollt. „Bild ab“ führt zum nächsten Schritt, F5 präsentiert.</translation>
    </message>
    <message>
        <source>From energies through Lagrange II to state space and identification. Page Down goes to the next step, and F5 presents.</source>
        <translation>Von den Energien über Lagrange II zu Zustandsraum und Identifikation. „Bild ab“ führt zum nächsten Schritt, F5 präsentiert.</translation>
    </message>
    <message>
        <source>From energy to force</source>
        <translation>Von der Energie zur Kraft</translation>
    </message>
    <message>
        <source>From one cell’s balance to N cells, and checking the result. Page Down goes to the next step, and F5 presents.</source>
        <translation>Von der Bilanz einer Zelle zu N Zellen, und wie man das Ergebnis prüft. „Bild ab“ führt zum nächsten Schritt, F5 präsentiert.</translation>
    </message>
    <message>
        <source>From resonance through isolation to the absorber. Page Down goes to the next step, and F5 presents.</source>
        <translation>Von der Resonanz über die Isolierung zum Tilger. „Bild ab“ führt zum nächsten Schritt, F5 präsentiert.</translation>
    </message>
    <message>
        <source>From the free-body diagram and constraint forces to chaos. Page Down goes to the next step, and F5 presents.</source>
        <translation>Vom Freikörperbild und den Zwangskräften zum Chaos. „Bild ab“ führt zum nächsten Schritt, F5 präsentiert.</translation>
    </message>
    <message>
        <source>From the rolling condition and a race on a slope to a spool on a rope. Page Down goes to the next step, and F5 presents.</source>
        <translation>Von der Rollbedingung und einem Wettrennen am Hang zu einer Garnrolle am Seil. „Bild ab“ führt zum nächsten Schritt, F5 präsentiert.</translation>
    </message>
    <message>
        <source>From this height the motion is chaotic, yet the total energy stays constant. Before you press Play, drag a link by a hair and watch the curves part ways. Start both links near the bottom for a regular swing.</source>
        <translation>Aus dieser Höhe ist die Bewegung chaotisch, und doch bleibt die Gesamtenergie konstant. Verschieben Sie vor dem Abspielen einen Stab um eine Haaresbreite und sehen Sie, wie sich die Kurven trennen. Starten beide Stäbe weit unten, schwingt das Pendel regelmäßig.</translation>
    </message>
    <message>
        <source>Gantry crane</source>
        <translation>Portalkran</translation>
    </message>
    <message>
        <source>Gear train</source>
        <translation>Zahnradgetriebe</translation>
    </message>
    <message>
        <source>Gravity pulls the disc down the slope with 3.41 N, yet it accelerates as if by two thirds of that. What holds it back, and why does that cost no energy?</source>
        <translation>Die Schwerkraft zieht die Walze mit 3,41 N hangabwärts, doch sie beschleunigt nur wie unter zwei Dritteln davon. Was hält sie zurück, und warum kostet das keine Energie?</translation>
    </message>
    <message>
        <source>Half elastic</source>
        <translation>Halb elastisch</translation>
    </message>
    <message>
        <source>Heat creeps in from the hot left end until the profile is steady. With the loss λᵤ at 0 that profile is a straight line; raise λᵤ and it sags toward the ambient. Give T₀ a sine to send a temperature wave along the rod.</source>
        <translation>Vom heißen linken Ende dringt Wärme ein, bis das Profil stationär ist. Ohne den Verlust λᵤ ist es eine Gerade; mit wachsendem λᵤ hängt es zur Umgebungstemperatur hin durch. Ein Sinus auf T₀ schickt eine Temperaturwelle durch den Stab.</translation>
    </message>
    <message>
        <source>Heat rod</source>
        <translation>Wärmestab</translation>
    </message>
    <message>
        <source>Heavier and smaller</source>
        <translation>Schwerer und kleiner</translation>
    </message>
    <message>
        <source>High-rise in the wind</source>
        <translation>Hochhaus im Wind</translation>
    </message>
    <message>
        <source>Hinge forces do no work on the pendulum as a whole, so Lagrange’s equations never meet them. Two equations remain in place of ten, and they give the same motion. Take this route when you want the motion, and Newton–Euler when you also want the loads.</source>
        <translation>Die Gelenkkräfte leisten am Pendel insgesamt keine Arbeit, in den Lagrange-Gleichungen treten sie daher nicht auf. Statt zehn Gleichungen bleiben zwei, und sie liefern dieselbe Bewegung. Nehmen Sie diesen Weg für die Bewegung und Newton–Euler, wenn Sie auch die Lasten brauchen.</translation>
    </message>
    <message>
        <source>Hinged bar</source>
        <translation>Gelenkig gelagerter Balken</translation>
    </message>
    <message>
        <source>How far from the edge?</source>
        <translation>Wie weit vom Rand?</translation>
    </message>
    <message>
        <source>How far up the slope does it get?</source>
        <translation>Wie weit kommt er die Ebene hinauf?</translation>
    </message>
    <message>
        <source>How far would a constant force of {{a}} hold the block out?</source>
        <translation>Wie weit würde eine konstante Kraft von {{a}} den Klotz auslenken?</translation>
    </message>
    <message>
        <source>How many numbers must you know now to compute the beam’s future under given forces? How large is $\mathbf A$?</source>
        <translation>Wie viele Zahlen müssen Sie jetzt kennen, um bei gegebenen Kräften die Zukunft des Balkens zu berechnen? Wie groß ist $\mathbf A$?</translation>
    </message>
    <message>
        <source>Identification</source>
        <translation>Identifikation</translation>
    </message>
    <message>
        <source>Integral action</source>
        <translation>Der I-Anteil</translation>
    </message>
    <message>
        <source>It comes to rest. The small mass swings by $F_0/c_T$ = 40 cm against the force, so that its spring cancels the force at every instant. It needs no damper of its own for that.</source>
        <translation>Er kommt zur Ruhe. Die kleine Masse schwingt um $F_0/c_T$ = 40 cm gegen die Kraft, sodass ihre Feder die Kraft in jedem Augenblick aufhebt. Einen eigenen Dämpfer braucht sie dafür nicht.</translation>
    </message>
    <message>
        <source>It falls behind. Since $\sin\varphi &lt; \varphi$, gravity pulls it back less than the linear model assumes, and each swing takes about 3 % longer.</source>
        <translation>Es bleibt zurück. Wegen $\sin\varphi &lt; \varphi$ stellt die Schwerkraft schwächer zurück, als das lineare Modell annimmt, und jede Schwingung dauert etwa 3 % länger.</translation>
    </message>
    <message>
        <source>It sags, since each cell passes on less than it gets. With $\mu^2 = \alpha U/(kA)$, the middle lies exactly $(T_0 - T_U)/(2 \cosh(\mu L/2))$ above the air, at 50.1 °C. Twenty cells give the same.</source>
        <translation>Es hängt durch, denn jede Zelle gibt weniger weiter, als sie erhält. Mit $\mu^2 = \alpha U/(kA)$ liegt die Mitte exakt um $(T_0 - T_U)/(2 \cosh(\mu L/2))$ über der Luft, bei 50,1 °C. Zwanzig Zellen ergeben dasselbe.</translation>
    </message>
    <message>
        <source>Its swing grows steadily, by $F_0/(2 m \omega_0)$ = 4 cm each second. Resonance takes time. That is why a machine can pass through it unharmed, if it does so quickly.</source>
        <translation>Ihre Amplitude wächst gleichmäßig, um $F_0/(2 m \omega_0)$ = 4 cm in jeder Sekunde. Resonanz braucht Zeit. Deshalb kann eine Maschine sie unbeschadet durchfahren, wenn sie es schnell tut.</translation>
    </message>
    <message>
        <source>Kapitza's pendulum</source>
        <translation>Kapitza-Pendel</translation>
    </message>
    <message>
        <source>Kinematics gives the other four</source>
        <translation>Die Kinematik liefert die übrigen vier</translation>
    </message>
    <message>
        <source>Lagrange gives one equation for each coordinate, and both are linear. Read the stiffness matrix $\mathbf K$: on the diagonal stand all the springs that touch a mass, and beside it $-c_2$ couples the two. With $c_2 = 0$ they would be two separate oscillators.</source>
        <translation>Lagrange liefert eine Gleichung je Koordinate, und beide sind linear. Lesen Sie die Steifigkeitsmatrix $\mathbf K$: Auf der Diagonalen stehen alle Federn, die an einer Masse angreifen, daneben koppelt $-c_2$ die beiden. Mit $c_2 = 0$ wären es zwei getrennte Schwinger.</translation>
    </message>
    <message>
        <source>Leaving a dome</source>
        <translation>Abheben von einer Kuppel</translation>
    </message>
    <message>
        <source>Lesson: cantilever</source>
        <translation>Lektion: Kragbalken</translation>
    </message>
    <message>
        <source>Lesson: double pendulum</source>
        <translation>Lektion: Doppelpendel</translation>
    </message>
    <message>
        <source>Lesson: forced vibration</source>
        <translation>Lektion: erzwungene Schwingungen</translation>
    </message>
    <message>
        <source>Lesson: heat rod</source>
        <translation>Lektion: Wärmestab</translation>
    </message>
    <message>
        <source>Lesson: impact and friction</source>
        <translation>Lektion: Stoß und Reibung</translation>
    </message>
    <message>
        <source>Lesson: rolling and constraints</source>
        <translation>Lektion: Rollen und Bindungen</translation>
    </message>
    <message>
        <source>Lesson: speed control</source>
        <translation>Lektion: Drehzahlregelung</translation>
    </message>
    <message>
        <source>Lesson: two-mass oscillator</source>
        <translation>Lektion: Zweimassenschwinger</translation>
    </message>
    <message>
        <source>Mass 1 comes to rest. Mass 2 swings by 0.2 m, just so that the coupling spring cancels the force. This is a zero of the transfer function, and the idea of the vibration absorber.</source>
        <translation>Masse 1 kommt zur Ruhe. Masse 2 schwingt mit 0,2 m gerade so, dass die Koppelfeder die Kraft aufhebt. Das ist eine Nullstelle der Übertragungsfunktion und die Idee des Schwingungstilgers.</translation>
    </message>
    <message>
        <source>Maxwell body</source>
        <translation>Maxwell-Körper</translation>
    </message>
    <message>
        <source>More gain</source>
        <translation>Mehr Verstärkung</translation>
    </message>
    <message>
        <source>Most problems have none, but three questions can always be asked. Is the heat stored equal to the heat that flowed in? Do all temperatures stay between the coldest and the hottest that we imposed? Does the result stay when we halve the cells? Lower $N$ until the check of the cell size fails.</source>
        <translation>Die meisten Probleme haben keine, aber drei Fragen kann man immer stellen. Ist die gespeicherte Wärme gleich der zugeflossenen? Bleiben alle Temperaturen zwischen der kältesten und der heißesten vorgegebenen? Bleibt das Ergebnis, wenn wir die Zellen halbieren? Verringern Sie $N$, bis die Prüfung der Zellgröße fehlschlägt.</translation>
    </message>
    <message>
        <source>Motor with a flexible shaft</source>
        <translation>Motor mit elastischer Welle</translation>
    </message>
    <message>
        <source>Move the sensor</source>
        <translation>Den Sensor versetzen</translation>
    </message>
    <message>
        <source>Much less: 1.0 cm, and almost opposite to the force. Before the machine gets going, the force has turned round. Up here the mass decides.</source>
        <translation>Viel weniger weit: 1,0 cm, und fast im Gegentakt zur Kraft. Bevor die Maschine in Gang kommt, hat die Kraft schon gewechselt. Hier oben entscheidet die Masse.</translation>
    </message>
    <message>
        <source>N balances, one matrix</source>
        <translation>N Bilanzen, eine Matrix</translation>
    </message>
    <message>
        <source>Newton's cradle</source>
        <translation>Kugelstoßpendel</translation>
    </message>
    <message>
        <source>No cell stores any more, so the same flow crosses them all: $kA (T_0 - T_R)/L$ = 6.4 W. The profile is a straight line with 60 °C in the middle. Any $N$ gets this right, so it tests the balances but not the cell size.</source>
        <translation>Keine Zelle speichert mehr, durch alle fließt also derselbe Strom: $kA (T_0 - T_R)/L$ = 6,4 W. Das Profil ist eine Gerade mit 60 °C in der Mitte. Das trifft jedes $N$; es prüft also die Bilanzen, aber nicht die Zellgröße.</translation>
    </message>
    <message>
        <source>No, it comes back at 0.5 m/s, and the second goes on at 0.5 m/s. Two unknown speeds need two equations. One is the momentum. The other says that the carts part with $e$ times the speed of their approach, and the restitution $e$ is 1 here.</source>
        <translation>Nein, er kommt mit 0,5 m/s zurück, und der zweite fährt mit 0,5 m/s weiter. Zwei unbekannte Geschwindigkeiten brauchen zwei Gleichungen. Eine ist der Impulssatz. Die andere besagt, dass sich die Wagen mit dem $e$-fachen ihrer Annäherungsgeschwindigkeit trennen, und die Stoßzahl $e$ ist hier 1.</translation>
    </message>
    <message>
        <source>No, it harms: the twin swings by 25 cm. Two masses have two resonances, here at 4.0 and 6.2 rad/s, one on each side of the notch. An undamped absorber suits only a machine that keeps its speed.</source>
        <translation>Nein, er schadet: Der Zwilling schwingt um 25 cm. Zwei Massen haben zwei Resonanzen, hier bei 4,0 und 6,2 rad/s, eine auf jeder Seite der Kerbe. Ein ungedämpfter Tilger taugt nur für eine Maschine mit fester Drehzahl.</translation>
    </message>
    <message>
        <source>No, it jumps to the right at 1 m/s. The normal force is huge for an instant, and so is the friction: its impulse can reach $\mu$ times the normal one. Here that is enough to stop the sliding, and the impact keeps $L$.</source>
        <translation>Nein, sie springt mit 1 m/s nach rechts. Die Normalkraft ist für einen Augenblick riesig, und die Reibung mit ihr: Ihr Kraftstoß kann das $\mu$-fache des normalen erreichen. Hier genügt das, um das Gleiten zu beenden, und $L$ bleibt im Stoß erhalten.</translation>
    </message>
    <message>
        <source>No, it sets off with 1.83 m/s². Once it slides, the friction drops to $\mu N$, with the sliding coefficient $\mu$ = 0.3. That leaves the acceleration $g (\sin\alpha - \mu \cos\alpha)$.</source>
        <translation>Nein, er rutscht mit 1,83 m/s² los. Sobald er gleitet, fällt die Reibung auf $\mu N$, mit dem Gleitbeiwert $\mu$ = 0,3. Es bleibt die Beschleunigung $g (\sin\alpha - \mu \cos\alpha)$.</translation>
    </message>
    <message>
        <source>No, it takes exactly as long. Both $m$ and $r$ cancel in $\ddot x_2 = g \sin\alpha/(1 + \kappa)$. Only $\kappa$ is left, which says how far out the mass lies.</source>
        <translation>Nein, sie braucht genau so lange. In $\ddot x_2 = g \sin\alpha/(1 + \kappa)$ kürzen sich $m$ und $r$ heraus. Es bleibt nur $\kappa$, das angibt, wie weit außen die Masse liegt.</translation>
    </message>
    <message>
        <source>No, more: 7.4 N. The machine moves hardly less, and the damper hands that fast motion on to the floor. Damping helps on the way through the resonance, and harms beyond it.</source>
        <translation>Nein, mehr: 7,4 N. Die Maschine bewegt sich kaum weniger, und der Dämpfer reicht diese schnelle Bewegung an den Boden weiter. Dämpfung hilft auf dem Weg durch die Resonanz und schadet weit darüber.</translation>
    </message>
    <message>
        <source>No, only 0.375 J. The momentum must stay, so both go on at 0.25 m/s, the speed of their centre of mass. No impact between them can touch the energy of that motion.</source>
        <translation>Nein, nur 0,375 J. Der Impuls muss erhalten bleiben; also fahren beide mit 0,25 m/s weiter, der Geschwindigkeit ihres Schwerpunkts. An die Energie dieser Bewegung kommt kein Stoß zwischen ihnen heran.</translation>
    </message>
    <message>
        <source>No, only 8 rad/s: without an error there would be no voltage. The loop's gain is $K_P/k$ = 4, so a fifth of the set point is missing. But the motor is much quicker, and the load too has only a fifth of its effect: 0.4 rad/s.</source>
        <translation>Nein, nur 8 rad/s: Ohne Regeldifferenz gäbe es keine Spannung. Die Kreisverstärkung ist $K_P/k$ = 4, daher fehlt ein Fünftel des Sollwerts. Aber der Motor ist viel schneller, und auch die Last hat nur ein Fünftel ihrer Wirkung: 0,4 rad/s.</translation>
    </message>
    <message>
        <source>No, the tension is 16.8 N. The weight sinks with $g/7$, and it could not if the rope carried all of it. Like the friction before, the tension is not given in advance: it follows from the motion.</source>
        <translation>Nein, die Seilkraft ist 16,8 N. Das Gewicht sinkt mit $g/7$, und das könnte es nicht, wenn das Seil es ganz trüge. Wie vorhin die Haftkraft ist die Seilkraft nicht vorgegeben: Sie folgt aus der Bewegung.</translation>
    </message>
    <message>
        <source>No, three quarters: the table shows 0.281 J. Energy goes with the square of the speed, so for the speed of approach $v$ the loss is
$$\frac{1 - e^2}{2} \frac{m_1 m_2}{m_1 + m_2} v^2$$</source>
        <translation>Nein, drei Viertel: Die Tabelle zeigt 0,281 J. Die Energie wächst mit dem Quadrat der Geschwindigkeit; bei der Annäherungsgeschwindigkeit $v$ ist der Verlust also
$$\frac{1 - e^2}{2} \frac{m_1 m_2}{m_1 + m_2} v^2$$</translation>
    </message>
    <message>
        <source>No. Friction slows the centre, but also spins the ball up. After 0.34 s the rim's speed $v_R$ has caught up, and the ball rolls on at 2.5 m/s. Nothing slides any more, and the friction is 0.</source>
        <translation>Nein. Die Reibung bremst den Mittelpunkt, bringt die Kugel aber auch in Drehung. Nach 0,34 s hat die Umfangsgeschwindigkeit $v_R$ aufgeholt, und die Kugel rollt mit 2,5 m/s weiter. Nichts gleitet mehr, und die Reibkraft ist 0.</translation>
    </message>
    <message>
        <source>No. It keeps its length, so each mass feels its wall spring alone: $\omega_1 = \sqrt{c_1/m_1}$ = 4 rad/s. Move the slider of $c_2$, and nothing happens.</source>
        <translation>Nein. Sie behält ihre Länge, jede Masse spürt also nur ihre Wandfeder: $\omega_1 = \sqrt{c_1/m_1}$ = 4 rad/s. Bewegen Sie den Schieber von $c_2$: Nichts geschieht.</translation>
    </message>
    <message>
        <source>No. It skids twice as long, and again ends at 5/7 of its speed. Friction acts along the floor, so it has no moment about a point of the floor. The angular momentum $L$ about that point stays, and it alone decides the end.</source>
        <translation>Nein. Sie gleitet doppelt so lange und endet wieder bei 5/7 ihrer Geschwindigkeit. Die Reibung wirkt längs des Bodens, hat also kein Moment um einen Punkt des Bodens. Der Drall $L$ um diesen Punkt bleibt erhalten, und er allein bestimmt das Ende.</translation>
    </message>
    <message>
        <source>No. The beam leaves the wall level, and at a third of its length it has risen by only 2.7 cm, where the first mass has 10 cm. The springs know only shear, so they give way right at the wall.</source>
        <translation>Nein. Der Balken verlässt die Wand waagerecht und hat sich bei einem Drittel seiner Länge erst um 2,7 cm gehoben, die erste Masse dagegen um 10 cm. Die Federn kennen nur Schub und geben daher schon an der Wand nach.</translation>
    </message>
    <message>
        <source>No. There are ten unknowns: four accelerations of the centres, two angular accelerations and four components of the hinge forces.</source>
        <translation>Nein. Es gibt zehn Unbekannte: vier Schwerpunktbeschleunigungen, zwei Winkelbeschleunigungen und vier Komponenten der Gelenkkräfte.</translation>
    </message>
    <message>
        <source>No. While the voltage is at its limit, the loop is open. Even with the full 4 V throughout, the motor needs 1.24 s to reach 9 rad/s. Poles and margins describe only what stays within the limit.</source>
        <translation>Nein. Solange die Spannung an ihrer Grenze steht, ist der Kreis offen. Selbst mit durchgehend vollen 4 V braucht der Motor 1,24 s bis 9 rad/s. Pole und Reserven beschreiben nur, was innerhalb der Grenze bleibt.</translation>
    </message>
    <message>
        <source>Nothing at all: it sits in the node. The beam swings, and $y$ stays 0. With this $\mathbf C$, only four of the six states are observable.</source>
        <translation>Gar nichts: Er sitzt im Knoten. Der Balken schwingt, und $y$ bleibt 0. Mit diesem $\mathbf C$ sind nur vier der sechs Zustände beobachtbar.</translation>
    </message>
    <message>
        <source>Nothing has friction, so the wedge gives way as the block slides down, and their common centre of mass moves only vertically. The block presses on the wedge with 7.84 N, less than the 8.50 N on a fixed slope. Lower M, and its path gets steeper. An elastic stop sends it back up.</source>
        <translation>Nichts hat Reibung; also weicht der Keil aus, während der Klotz hinabgleitet, und der gemeinsame Schwerpunkt bewegt sich nur senkrecht. Der Klotz drückt mit 7,84 N auf den Keil, weniger als die 8,50 N auf einer festen Ebene. Verringern Sie M, und seine Bahn wird steiler. Ein elastischer Anschlag schickt ihn wieder hinauf.</translation>
    </message>
    <message>
        <source>Now $\Omega = \omega_0$, with the same 20 N. How far does it swing, and where is the machine when the force is largest?</source>
        <translation>Nun ist $\Omega = \omega_0$, bei denselben 20 N. Wie weit schwingt sie, und wo ist die Maschine, wenn die Kraft am größten ist?</translation>
    </message>
    <message>
        <source>Now a controller sets the voltage: $U = K_P (w - \omega)$, with $K_P$ = 1.2 V·s and the set point $w$ = 10 rad/s. Does the motor reach its set point?</source>
        <translation>Nun stellt ein Regler die Spannung: $U = K_P (w - \omega)$, mit $K_P$ = 1,2 V·s und dem Sollwert $w$ = 10 rad/s. Erreicht der Motor seinen Sollwert?</translation>
    </message>
    <message>
        <source>Now cut the rod into $N = 5$ cells of the width $\Delta = L/N$. Each obeys the same balance, with its neighbours in place of the ends. What leaves one cell enters the next, so no heat is lost between them. The last term, the loss through the sides, is still 0.</source>
        <translation>Nun teilen wir den Stab in $N = 5$ Zellen der Breite $\Delta = L/N$. Jede gehorcht derselben Bilanz, mit ihren Nachbarn anstelle der Enden. Was eine Zelle verlässt, tritt in die nächste ein; dazwischen geht keine Wärme verloren. Der letzte Term, der Verlust über den Mantel, ist noch 0.</translation>
    </message>
    <message>
        <source>Now from high up. Eight twins start with it, none more than 0.004 rad off: that is 4 mm at the end of a rod. How long do they stay together?</source>
        <translation>Nun von weit oben. Acht Zwillinge starten mit, keiner weicht um mehr als 0,004 rad ab: Das sind 4 mm am Ende eines Stabs. Wie lange bleiben sie beisammen?</translation>
    </message>
    <message>
        <source>Now the disc has four times the mass and half the radius. Does it beat its 2.65 s?</source>
        <translation>Nun hat die Walze die vierfache Masse und den halben Radius. Unterbietet sie ihre 2,65 s?</translation>
    </message>
    <message>
        <source>Now the second cart has 3 kg. Does the first still stop?</source>
        <translation>Jetzt hat der zweite Wagen 3 kg. Bleibt der erste noch stehen?</translation>
    </message>
    <message>
        <source>Now the spool runs on rails, and the rope is wound at $a$ = 1.5 $r$, so it leaves below the rails. Which way does the spool roll this time?</source>
        <translation>Nun läuft die Garnrolle auf Schienen, und das Seil ist bei $a$ = 1,5 $r$ aufgewickelt, läuft also unterhalb der Schienen ab. Wohin rollt sie diesmal?</translation>
    </message>
    <message>
        <source>Now they start 0.2 m in opposite directions. Is the swing slower or faster than 4 rad/s, and by how much?</source>
        <translation>Nun starten sie um 0,2 m in entgegengesetzte Richtungen ausgelenkt. Ist die Schwingung langsamer oder schneller als 4 rad/s, und um wie viel?</translation>
    </message>
    <message>
        <source>One cell stores $C = \rho c A L$ = 172 J/K. Half the rod lies between its centre and each end, and conducts $\lambda = 2kA/L$ = 0.16 W/K. What it stores is what flows in, less what flows out: $C \dot T_1 = \lambda (T_0 - T_1) - \lambda (T_1 - T_R)$.</source>
        <translation>Eine Zelle speichert $C = \rho c A L$ = 172 J/K. Zwischen ihrer Mitte und jedem Ende liegt der halbe Stab und leitet $\lambda = 2kA/L$ = 0,16 W/K. Sie speichert, was zufließt, abzüglich dessen, was abfließt: $C \dot T_1 = \lambda (T_0 - T_1) - \lambda (T_1 - T_R)$.</translation>
    </message>
    <message>
        <source>One curve for all</source>
        <translation>Eine Kurve für alles</translation>
    </message>
    <message>
        <source>One equation serves for all</source>
        <translation>Eine Gleichung für alle</translation>
    </message>
    <message>
        <source>One wheel and its share of the body cross a bump of height h and length L every 30 m, at the speed v. The coordinates count from the loaded position, so gravity is left out. The wheel follows the road and the body glides; take the damper d₂ away and the body never settles. The frequency response from u shows the body near 1.2 Hz and the wheel near 12 Hz.</source>
        <translation>Ein Rad und sein Anteil am Aufbau überfahren mit der Geschwindigkeit v alle 30 m eine Bodenwelle der Höhe h und Länge L. Die Koordinaten zählen von der statischen Ruhelage aus, daher entfällt die Schwerkraft. Das Rad folgt der Straße, der Aufbau gleitet darüber; ohne den Dämpfer d₂ kommt er nie zur Ruhe. Der Frequenzgang von u zeigt den Aufbau bei etwa 1,2 Hz und das Rad bei etwa 12 Hz.</translation>
    </message>
    <message>
        <source>Only a few seconds. Nothing in the equations is random, yet a small difference grows, on average, like $e^{\lambda t}$. This is deterministic chaos.</source>
        <translation>Nur wenige Sekunden. Die Gleichungen enthalten keinerlei Zufall, und doch wächst ein kleiner Unterschied im Mittel wie $e^{\lambda t}$. Das ist deterministisches Chaos.</translation>
    </message>
    <message>
        <source>Only above $\sqrt{2}\,\omega_0$ = 7.07 rad/s. There, as now, the floor feels exactly 20 N, whatever the damping. Below it, springs make things worse. To isolate a machine, mount it so softly that it runs far above its resonance.</source>
        <translation>Erst oberhalb von $\sqrt{2}\,\omega_0$ = 7,07 rad/s. Dort, wie jetzt, spürt der Boden genau 20 N, bei jeder Dämpfung. Darunter machen Federn es schlimmer. Um eine Maschine zu isolieren, lagert man sie so weich, dass sie weit über ihrer Resonanz läuft.</translation>
    </message>
    <message>
        <source>Only friction takes the block along, and it can give it no more than μ·g. So the block slips whenever the force on the cart exceeds μ·(M + m)·g = 7.85 N, and sticks again once it has caught up. Bring F₀ below that, and the two move as one.</source>
        <translation>Nur die Reibung nimmt den Klotz mit, und sie kann ihn höchstens mit μ·g beschleunigen. Er rutscht also, sobald die Kraft am Wagen μ·(M + m)·g = 7,85 N übersteigt, und haftet wieder, wenn er aufgeholt hat. Senken Sie F₀ darunter, dann bewegen sich beide wie ein Körper.</translation>
    </message>
    <message>
        <source>Only the difference of the weights drives, but both masses and the pulley must be moved: the acceleration is (m₁ − m₂)·g/(m₁ + m₂ + M/2), or 8 % of g. The two tensions differ by just what turns the pulley. Lower M, and they meet. Elastic stops turn the motion round.</source>
        <translation>Nur die Differenz der Gewichte treibt, doch beide Massen und die Rolle müssen bewegt werden: Die Beschleunigung ist (m₁ − m₂)·g/(m₁ + m₂ + M/2), also 8 % von g. Die beiden Seilkräfte unterscheiden sich gerade um das, was die Rolle dreht. Verringern Sie M, und sie nähern sich an. Elastische Anschläge kehren die Bewegung um.</translation>
    </message>
    <message>
        <source>Only the tip, with 3 m/s²: the third column holds nothing but $1/m_3$. The other masses learn of the force later, through $\mathbf A$.</source>
        <translation>Nur die Spitze, mit 3 m/s²: Die dritte Spalte enthält nichts als $1/m_3$. Die anderen Massen erfahren von der Kraft erst später, über $\mathbf A$.</translation>
    </message>
    <message>
        <source>Phase. On average the voltage is $T_s/2$ late, which at 4.5 rad/s takes about 25° of the 64°. So the overshoot grows from 6 % to 30 %. Sample some twenty times in a period of the crossover, and the loss stays below 10°.</source>
        <translation>Phase. Im Mittel kommt die Spannung um $T_s/2$ zu spät, was bei 4,5 rad/s etwa 25° der 64° kostet. Das Überschwingen wächst daher von 6 % auf 30 %. Tasten Sie etwa zwanzigmal je Periode der Durchtrittsfrequenz ab, so bleibt der Verlust unter 10°.</translation>
    </message>
    <message>
        <source>Planar quadcopter</source>
        <translation>Ebener Quadrokopter</translation>
    </message>
    <message>
        <source>Plucked cantilever</source>
        <translation>Gezupfter Kragbalken</translation>
    </message>
    <message>
        <source>Positions and velocities together fix the future, so they are the state: $\mathbf x = (q_1, q_2, \dot q_1, \dot q_2)^\top$. Two equations of second order become four of first order. The upper rows of $\mathbf A$ only say that $\dot q$ is the rate of $q$; the physics is in the lower rows.</source>
        <translation>Lagen und Geschwindigkeiten legen zusammen die Zukunft fest, sie bilden den Zustand: $\mathbf x = (q_1, q_2, \dot q_1, \dot q_2)^\top$. Aus zwei Gleichungen zweiter Ordnung werden vier erster Ordnung. Die oberen Zeilen von $\mathbf A$ sagen nur, dass $\dot q$ die Ableitung von $q$ ist; die Physik steckt in den unteren.</translation>
    </message>
    <message>
        <source>Press Play: the first mass sets the second swinging. With m₂ = 1, c₃ = 40 and a weak coupling c₂ = 5, the motion passes wholly from one to the other and back. Give F₁ a sine and look for the two resonances.</source>
        <translation>Drücken Sie „Abspielen“: Die erste Masse bringt die zweite zum Schwingen. Mit m₂ = 1, c₃ = 40 und schwacher Kopplung c₂ = 5 wandert die Bewegung ganz von der einen zur anderen und zurück. Geben Sie F₁ einen Sinus und suchen Sie die beiden Resonanzen.</translation>
    </message>
    <message>
        <source>Proportional control</source>
        <translation>Der P-Regler</translation>
    </message>
    <message>
        <source>Quarter car</source>
        <translation>Viertelfahrzeug</translation>
    </message>
    <message>
        <source>Race of hoop, disc and sphere</source>
        <translation>Wettrollen: Reifen, Walze, Kugel</translation>
    </message>
    <message>
        <source>Read the fourth row, which is mass 1: $\ddot q_1 = -9 q_1 + 6 q_2 - 9 \dot q_1 + 6 \dot q_2$. The −9 is $-(c_1 + c_2)/m_1$, and the 6 is $c_2/m_1$. Before you move the slider of $c_3$, point at the four entries that will change.</source>
        <translation>Lesen Sie die vierte Zeile, sie gehört zu Masse 1: $\ddot q_1 = -9 q_1 + 6 q_2 - 9 \dot q_1 + 6 \dot q_2$. Die −9 ist $-(c_1 + c_2)/m_1$, die 6 ist $c_2/m_1$. Zeigen Sie auf die vier Einträge, die sich ändern werden, bevor Sie den Schieber von $c_3$ bewegen.</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Resonanz</translation>
    </message>
    <message>
        <source>Rolling is a constraint</source>
        <translation>Rollen ist eine Bindung</translation>
    </message>
    <message>
        <source>Rotating unbalance</source>
        <translation>Umlaufende Unwucht</translation>
    </message>
    <message>
        <source>Row $i$ of $\mathbf K$ collects the spring forces on mass $i$. Which of its nine entries are 0?</source>
        <translation>Zeile $i$ von $\mathbf K$ sammelt die Federkräfte auf Masse $i$. Welche der neun Einträge sind 0?</translation>
    </message>
    <message>
        <source>Second check: the time constant</source>
        <translation>Zweite Probe: die Zeitkonstante</translation>
    </message>
    <message>
        <source>Seen from above, a motor turns the rod at the steady rate Ω. Nothing pushes the bead outwards, yet it leaves as r₀·cosh(Ω·t), until an elastic stop returns it. The rod pushes it only sideways, with 2·m·Ω times its speed along the rod. The motor supplies the energy, and gets it back.</source>
        <translation>Von oben gesehen dreht ein Motor die Stange mit der festen Drehrate Ω. Nichts drückt die Perle nach außen, und doch entfernt sie sich mit r₀·cosh(Ω·t), bis ein elastischer Anschlag sie zurückschickt. Die Stange drückt sie nur zur Seite, mit 2·m·Ω mal ihrer Geschwindigkeit längs der Stange. Der Motor liefert die Energie und erhält sie zurück.</translation>
    </message>
    <message>
        <source>Shaking fast</source>
        <translation>Schnelle Erregung</translation>
    </message>
    <message>
        <source>Shaking slowly</source>
        <translation>Langsame Erregung</translation>
    </message>
    <message>
        <source>Six: three deflections and three velocities. So $\mathbf A$ is $6 \times 6$, in four blocks. The lower two are Newton’s law, solved for $\ddot{\mathbf q}$.</source>
        <translation>Sechs: drei Auslenkungen und drei Geschwindigkeiten. $\mathbf A$ ist also $6 \times 6$ und hat vier Blöcke. Die unteren beiden sind Newtons Gesetz, nach $\ddot{\mathbf q}$ aufgelöst.</translation>
    </message>
    <message>
        <source>Skidding and rolling</source>
        <translation>Gleiten und Rollen</translation>
    </message>
    <message>
        <source>Slider-crank</source>
        <translation>Schubkurbel</translation>
    </message>
    <message>
        <source>Sliding ladder</source>
        <translation>Rutschende Leiter</translation>
    </message>
    <message>
        <source>Small swings are linear</source>
        <translation>Kleine Schwingungen sind linear</translation>
    </message>
    <message>
        <source>So far we knew the parameters and asked for the motion. In the laboratory it is the other way round. The same equations are linear in all eight parameters $\mathbf\theta$, so each instant of a measurement gives two rows of $\mathbf\Phi$, and least squares does the rest.</source>
        <translation>Bisher kannten wir die Parameter und suchten die Bewegung. Im Labor ist es umgekehrt. Dieselben Gleichungen sind linear in allen acht Parametern $\mathbf\theta$. Jeder Zeitpunkt einer Messung liefert also zwei Zeilen von $\mathbf\Phi$, den Rest erledigt die Methode der kleinsten Quadrate.</translation>
    </message>
    <message>
        <source>Solve for the constraint forces</source>
        <translation>Nach den Zwangskräften auflösen</translation>
    </message>
    <message>
        <source>Spool, pulley and weight have three coordinates. The rope does not stretch, and its two sections tie them together, so one degree of freedom is left, beside those of the block and the disc. How far has the weight sunk when the spool has rolled 1 m?</source>
        <translation>Garnrolle, Umlenkrolle und Gewicht haben drei Koordinaten. Das Seil dehnt sich nicht, und seine zwei Abschnitte koppeln sie; es bleibt also ein Freiheitsgrad, neben denen von Klotz und Walze. Wie weit ist das Gewicht gesunken, wenn die Garnrolle 1 m gerollt ist?</translation>
    </message>
    <message>
        <source>Spring and damper pass the force $F_B$ on to the floor. Bolted down, the machine would pass on all 20 N. From which $\Omega$ on do the springs make it less?</source>
        <translation>Feder und Dämpfer leiten die Kraft $F_B$ in den Boden. Fest verschraubt gäbe die Maschine die vollen 20 N weiter. Ab welchem $\Omega$ machen die Federn sie kleiner?</translation>
    </message>
    <message>
        <source>Start from the energies</source>
        <translation>Zuerst die Energien</translation>
    </message>
    <message>
        <source>State space</source>
        <translation>Zustandsraum</translation>
    </message>
    <message>
        <source>Static friction</source>
        <translation>Haftung</translation>
    </message>
    <message>
        <source>Static friction, with 1.14 N up the slope. Its moment is what turns the disc. It acts on a point at rest, so it does no work. That is why Lagrange's equations never need it, while the free-body diagram shows it.</source>
        <translation>Die Haftkraft, mit 1,14 N hangaufwärts. Ihr Moment ist es, das die Walze dreht. Sie greift an einem ruhenden Punkt an und verrichtet daher keine Arbeit. Deshalb brauchen die Lagrange-Gleichungen sie nie, während das Freikörperbild sie zeigt.</translation>
    </message>
    <message>
        <source>Stick–slip</source>
        <translation>Stick-Slip-Effekt</translation>
    </message>
    <message>
        <source>Suppose that the machine must run at its resonance. Its twin on the right carries 2 kg on a spring, tuned to the same 5 rad/s. Both are shaken with 20 N. What does the twin do?</source>
        <translation>Angenommen, die Maschine muss in ihrer Resonanz laufen. Ihr Zwilling rechts trägt 2 kg auf einer Feder, abgestimmt auf dieselben 5 rad/s. Beide werden mit 20 N erregt. Was tut der Zwilling?</translation>
    </message>
    <message>
        <source>Tautochrone</source>
        <translation>Tautochrone: die Zykloide</translation>
    </message>
    <message>
        <source>The absorber</source>
        <translation>Der Tilger</translation>
    </message>
    <message>
        <source>The angle of friction</source>
        <translation>Der Reibungswinkel</translation>
    </message>
    <message>
        <source>The balance of one cell among many</source>
        <translation>Die Bilanz einer Zelle unter vielen</translation>
    </message>
    <message>
        <source>The ball starts without spin, and skids. Friction slows it and spins it up, until after 0.51 s its rim is as fast as its centre. From then on it rolls with 5/7 of v₀, whatever μ is: friction acts along the lane, so it cannot change the angular momentum L about a point of the lane. A cushion ends the run.</source>
        <translation>Die Kugel beginnt ohne Drehung und gleitet. Die Reibung bremst sie und bringt sie in Drehung, bis nach 0,51 s ihr Umfang so schnell ist wie ihr Mittelpunkt. Von da an rollt sie mit 5/7 von v₀, gleich wie groß μ ist: Die Reibung wirkt längs der Bahn und kann den Drall L um einen Punkt der Bahn nicht ändern. Ein Polster beendet den Lauf.</translation>
    </message>
    <message>
        <source>The beam is bent by a force at z = a and let go. It rings at ω = (βL)²·√(EI/μ)/L², with βL = 1.875, 4.694, 7.855, …: 1.02, 6.40 and 17.9 Hz. These are no multiples of each other, as a string's would be. Pluck it at the tip, and 97 % of the tip's swing is the first mode. A mass m at the tip lowers every βL.</source>
        <translation>Der Balken wird von einer Kraft bei z = a gebogen und losgelassen. Er schwingt mit ω = (βL)²·√(EI/μ)/L², mit βL = 1,875; 4,694; 7,855; …: 1,02, 6,40 und 17,9 Hz. Anders als bei einer Saite sind das keine Vielfachen voneinander. Zupfen Sie ihn an der Spitze, so gehören 97 % ihres Ausschlags zur ersten Eigenform. Eine Masse m an der Spitze senkt jedes βL.</translation>
    </message>
    <message>
        <source>The beam, at 0.24 Hz against 0.14 Hz. Its inner half hardly moves, so only about a quarter of its mass counts at the tip. A model that is right at rest can be far off in motion.</source>
        <translation>Der Balken, mit 0,24 Hz gegen 0,14 Hz. Seine innere Hälfte bewegt sich kaum, daher zählt nur etwa ein Viertel seiner Masse an der Spitze. Ein Modell, das in Ruhe stimmt, kann in Bewegung weit danebenliegen.</translation>
    </message>
    <message>
        <source>The block holds up to $\tan\alpha = \mu_0$, which is 26.6°. We tilt the slope to 27°. Does it creep off slowly?</source>
        <translation>Der Klotz haftet bis $\tan\alpha = \mu_0$, also bis 26,6°. Wir neigen den Hang auf 27°. Kriecht er langsam davon?</translation>
    </message>
    <message>
        <source>The block, after 2.17 s. The disc needs 2.65 s. The same force $m g \sin\alpha$ must move 1.5 times the inertia, so it gets only two thirds of the acceleration.</source>
        <translation>Der Klotz, nach 2,17 s. Die Walze braucht 2,65 s. Dieselbe Kraft $m g \sin\alpha$ muss die 1,5-fache Trägheit bewegen und erreicht daher nur zwei Drittel der Beschleunigung.</translation>
    </message>
    <message>
        <source>The centre moves at 1 m/s. Follow the point P of the rim that starts on the ground. How fast is it at the top, and how fast at the bottom?</source>
        <translation>Der Mittelpunkt bewegt sich mit 1 m/s. Verfolgen Sie den Punkt P des Umfangs, der am Boden startet. Wie schnell ist er ganz oben, und wie schnell ganz unten?</translation>
    </message>
    <message>
        <source>The closed loop's poles solve $s^2 + 10 s + 9 + 30 K_P = 0$. As $K_P$ grows they approach each other, meet at −5 for $K_P$ = 0.53, and go straight up and down. So more gain shrinks the error, but the speed rings more and settles no sooner. Click a branch to try another gain.</source>
        <translation>Die Pole des geschlossenen Kreises lösen $s^2 + 10 s + 9 + 30 K_P = 0$. Mit wachsendem $K_P$ laufen sie aufeinander zu, treffen sich für $K_P$ = 0,53 bei −5 und gehen senkrecht auseinander. Mehr Verstärkung verkleinert also die Regeldifferenz, aber die Drehzahl schwingt stärker und klingt nicht früher ab. Klicken Sie auf einen Ast, um eine andere Verstärkung zu probieren.</translation>
    </message>
    <message>
        <source>The connecting rod's tip is pinned to a sliding mass, which turns rotation into a stroke of 2·r. The piston's acceleration is no pure sine: shorten the rod l and its second harmonic grows. Friction under the piston changes its sign at each dead centre, and the pin's force jumps with it.</source>
        <translation>Das Pleuel ist mit einem Bolzen an eine geführte Masse gekoppelt, sodass aus der Drehung ein Hub von 2·r wird. Die Kolbenbeschleunigung ist kein reiner Sinus: Kürzen Sie das Pleuel l, so wächst die zweite Harmonische. Die Reibung am Kolben wechselt in jedem Totpunkt ihr Vorzeichen, und die Bolzenkraft springt mit.</translation>
    </message>
    <message>
        <source>The damper and the 20 N are back, and $\Omega = 3\omega_0$. Does the machine swing by more or less than the static 8 cm?</source>
        <translation>Der Dämpfer und die 20 N sind zurück, und es ist $\Omega = 3\omega_0$. Schwingt die Maschine weiter oder weniger weit als die statischen 8 cm?</translation>
    </message>
    <message>
        <source>The disc rolls without slipping, so the spring must turn it as well as move it. With J = κ·m·r² it swings at √(c/((1 + κ)·m)) = 3 rad/s, whatever its radius. Friction takes up a third of the spring's force and does no work. Try κ = 1 for a hoop, and 0.4 for a sphere.</source>
        <translation>Die Walze rollt, ohne zu gleiten; die Feder muss sie also verschieben und drehen. Mit J = κ·m·r² schwingt sie mit √(c/((1 + κ)·m)) = 3 rad/s, bei jedem Radius. Die Haftkraft nimmt ein Drittel der Federkraft auf und verrichtet keine Arbeit. Probieren Sie κ = 1 für einen Reifen und 0,4 für eine Kugel.</translation>
    </message>
    <message>
        <source>The dots and the ghost are simulated data with 5 mm of noise, not a real measurement. Try the sliders first, then press the Fit button in the panel below, and Apply. The true values are m = 1, 2; c = 40, 15, 25; d = 0.3, 0.1, 0.2.</source>
        <translation>Punkte und Schatten sind simulierte Daten mit 5 mm Rauschen, keine echte Messung. Versuchen Sie es erst mit den Schiebern und drücken Sie dann unten „Starten“ und „Übernehmen“. Die wahren Werte sind m = 1 und 2; c = 40, 15 und 25; d = 0,3 sowie 0,1 und 0,2.</translation>
    </message>
    <message>
        <source>The dots are simulated data of another oscillator, with 5 mm of noise. Our values do not match. Press the Fit button, and compare with the truth: masses of 1 and 2 kg, springs of 40, 15 and 25 N/m. These come out within 1 %. The weak dampers leave less of a mark, and are less certain.</source>
        <translation>Die Punkte sind simulierte Daten eines anderen Schwingers, mit 5 mm Rauschen. Unsere Werte passen nicht. Starten Sie die Anpassung und vergleichen Sie mit der Wahrheit: Massen von 1 und 2 kg, Federn von 40, 15 und 25 N/m. Sie werden auf 1 % getroffen. Die schwachen Dämpfer hinterlassen weniger Spuren und sind unsicherer.</translation>
    </message>
    <message>
        <source>The eigenvalues of $\mathbf A$ are the poles, one pair for each mode. Without damping they lie at $\pm 4\mathrm{i}$ and $\pm 6\mathrm{i}$. With $d_1 = d_3$ = 0.4 N·s/m both pairs move left by $\delta = d_1/(2m_1)$ = 0.2 s⁻¹, and the swing fades as $e^{-\delta t}$. Raise $d_2$: only the second mode feels it.</source>
        <translation>Die Eigenwerte von $\mathbf A$ sind die Pole, ein Paar je Eigenform. Ohne Dämpfung liegen sie bei $\pm 4\mathrm{i}$ und $\pm 6\mathrm{i}$. Mit $d_1 = d_3$ = 0,4 N·s/m rücken beide Paare um $\delta = d_1/(2m_1)$ = 0,2 s⁻¹ nach links, und die Schwingung klingt mit $e^{-\delta t}$ ab. Erhöhen Sie $d_2$: Nur die zweite Eigenform spürt es.</translation>
    </message>
    <message>
        <source>The ends</source>
        <translation>Die Ränder</translation>
    </message>
    <message>
        <source>The energy of turning</source>
        <translation>Die Energie der Drehung</translation>
    </message>
    <message>
        <source>The equations of motion</source>
        <translation>Die Bewegungsgleichungen</translation>
    </message>
    <message>
        <source>The faster the puck slides, the more of its weight goes into bending its path, and the less presses on the smooth dome. It lifts off where cos θ = 2/3 + v₀²/(3·g·R), here at 48° from the top. From v₀ = √(g·R) = 3.13 m/s on, it flies at once.</source>
        <translation>Je schneller der Puck gleitet, desto mehr von seinem Gewicht braucht es, um seine Bahn zu krümmen, und desto weniger drückt auf die glatte Kuppel. Er hebt ab, wo cos θ = 2/3 + v₀²/(3·g·R) ist, hier 48° vom Scheitel. Ab v₀ = √(g·R) = 3,13 m/s fliegt er sofort.</translation>
    </message>
    <message>
        <source>The first mode</source>
        <translation>Die erste Eigenform</translation>
    </message>
    <message>
        <source>The first stops, and the second goes on at 1 m/s. An impact is so short that only the speeds jump, and not the places. Both carts get the same impulse in opposite directions, so the momentum $p_x = m_1 \dot x_1 + m_2 \dot x_2$ stays 1 N·s.</source>
        <translation>Der erste bleibt stehen, der zweite fährt mit 1 m/s weiter. Ein Stoß ist so kurz, dass nur die Geschwindigkeiten springen, nicht die Lagen. Beide Wagen erhalten denselben Kraftstoß in entgegengesetzter Richtung; der Impuls $p_x = m_1 \dot x_1 + m_2 \dot x_2$ bleibt also 1 N·s.</translation>
    </message>
    <message>
        <source>The force P turns with the upper bar. The column never buckles statically, but above 14.7 N it flutters, and the force feeds the swing. Now remove the damping d, and reset: it does not flutter below 20.9 N. A little damping makes it less stable, which is Ziegler's paradox.</source>
        <translation>Die Kraft P dreht sich mit dem oberen Stab. Statisch knickt die Säule nie, aber über 14,7 N flattert sie, und die Kraft speist die Schwingung. Nehmen Sie nun die Dämpfung d weg und setzen Sie den Lauf zurück: Unter 20,9 N flattert sie nicht. Ein wenig Dämpfung macht sie weniger stabil; das ist Zieglers Paradoxon.</translation>
    </message>
    <message>
        <source>The force behind the constraint</source>
        <translation>Die Kraft hinter der Bindung</translation>
    </message>
    <message>
        <source>The free tip moves in every mode. Measure there, so that $\mathbf C$ picks $q_3$, and all six states are observable: the response to $F_3$ shows all three resonances. The beam and its $\mathbf A$ are the same as before. Look at the modes before you place a sensor.</source>
        <translation>Die freie Spitze bewegt sich in jeder Eigenform. Misst man dort, greift $\mathbf C$ also $q_3$ heraus, sind alle sechs Zustände beobachtbar: Der Frequenzgang von $F_3$ zeigt alle drei Resonanzen. Der Balken und sein $\mathbf A$ sind dieselben wie zuvor. Sehen Sie sich die Eigenformen an, bevor Sie einen Sensor setzen.</translation>
    </message>
    <message>
        <source>The ground can give at most $\mu_0$ = 0.3 times the normal force. A block with that friction starts to slide at 17°. Up to what slope does the disc roll without slipping?</source>
        <translation>Der Boden kann höchstens das $\mu_0$ = 0,3-Fache der Normalkraft aufbringen. Ein Klotz mit dieser Reibung beginnt bei 17° zu rutschen. Bis zu welcher Neigung rollt die Walze, ohne zu gleiten?</translation>
    </message>
    <message>
        <source>The ground shakes a three-storey frame at about its first natural frequency, 6.3 rad/s. The mass m₄ stands on the roof on soft columns. It is tuned to that mode by Den Hartog's rule, swings against it, and turns the sway into heat in d₄. Set m₄ to its least and the roof sways more than twice as far.</source>
        <translation>Der Boden schüttelt einen dreistöckigen Rahmen etwa mit dessen erster Eigenkreisfrequenz, 6,3 rad/s. Die Masse m₄ steht auf weichen Stützen auf dem Dach. Sie ist nach Den Hartog auf diese Eigenform abgestimmt, schwingt ihr entgegen und setzt das Schwanken in d₄ in Wärme um. Mit dem kleinsten m₄ schwankt das Dach mehr als doppelt so weit.</translation>
    </message>
    <message>
        <source>The heat equation has an exact answer: its slowest mode is half a sine, and fades with $\tau = L^2/(\pi^2 a)$ = 218.4 s. One cell gave 539 s. Five cells are 3.4 % too slow, ten 0.8 % and twenty 0.2 %. Half the width leaves a quarter of the error: the method is of second order.</source>
        <translation>Die Wärmeleitungsgleichung hat eine exakte Lösung: Ihre langsamste Eigenform ist eine Sinushalbwelle und klingt mit $\tau = L^2/(\pi^2 a)$ = 218,4 s ab. Eine Zelle ergab 539 s. Fünf Zellen sind 3,4 % zu langsam, zehn 0,8 % und zwanzig 0,2 %. Die halbe Breite lässt ein Viertel des Fehlers: Das Verfahren hat die Ordnung zwei.</translation>
    </message>
    <message>
        <source>The heater is either on or off, so the room swings between 19 and 21 °C. It is on for 401 s and off for 200 s, which on average makes up for the 2 kW that the wall lets out. Halve the band b, and it switches twice as often. Below an outside temperature of −9 °C the heater never rests.</source>
        <translation>Die Heizung ist entweder an oder aus, daher pendelt der Raum zwischen 19 und 21 °C. Sie ist 401 s an und 200 s aus, was im Mittel die 2 kW ersetzt, die durch die Wand gehen. Halbieren Sie die Schaltdifferenz b, so schaltet sie doppelt so oft. Unter einer Außentemperatur von −9 °C kommt die Heizung nie zur Ruhe.</translation>
    </message>
    <message>
        <source>The impact keeps the momentum of 2 N·s, and the carts part with e times the speed of their approach: at −0.25 and 0.75 m/s. It costs 1.125 of the 2 J. With e = 1 and equal masses they swap their speeds. Only the elastic stops at the ends change the momentum.</source>
        <translation>Der Stoß erhält den Impuls von 2 N·s, und die Wagen trennen sich mit dem e-fachen ihrer Annäherungsgeschwindigkeit: mit −0,25 und 0,75 m/s. Er kostet 1,125 der 2 J. Mit e = 1 und gleichen Massen tauschen sie ihre Geschwindigkeiten. Nur die elastischen Anschläge an den Enden ändern den Impuls.</translation>
    </message>
    <message>
        <source>The limit is gone, but a computer now reads the speed only every $T_s$ = 0.2 s, and holds the voltage in between. What does that cost?</source>
        <translation>Die Grenze ist fort, aber ein Rechner liest die Drehzahl nun nur alle $T_s$ = 0,2 s und hält die Spannung dazwischen. Was kostet das?</translation>
    </message>
    <message>
        <source>The load and its two pulleys weigh 40 kg and hang on four falls of one rope. So 10 kg at the free end balance them, and 10.5 kg lift them. What is saved in force is paid in distance: the free end goes four times as far. Give the pulleys an inertia J, and the tension grows from fall to fall.</source>
        <translation>Die Last wiegt mit ihren beiden Rollen 40 kg und hängt an vier Strängen eines Seils. Daher halten ihr 10 kg am freien Ende das Gleichgewicht, und 10,5 kg heben sie. Was an Kraft gespart wird, kostet Weg: Das freie Ende geht viermal so weit. Geben Sie den Rollen ein Trägheitsmoment J, und die Seilkraft wächst von Strang zu Strang.</translation>
    </message>
    <message>
        <source>The machine m₁ is shaken at its own resonance and still comes almost to rest: the small mass, tuned to √(c₂/m₂) = 2π·f, pushes back just as hard. Detune c₂ and the notch in the Bode plot slides off the drive. Raise d₂ to trade the notch for lower peaks.</source>
        <translation>Die Maschine m₁ wird in ihrer eigenen Resonanz angeregt und kommt doch fast zur Ruhe: Die kleine Masse, auf √(c₂/m₂) = 2π·f abgestimmt, drückt genauso stark dagegen. Verstimmen Sie c₂, so wandert der Tilgungspunkt im Bode-Diagramm von der Anregung weg. Ein größeres d₂ tauscht die Tilgung gegen niedrigere Spitzen.</translation>
    </message>
    <message>
        <source>The motor starts with a jerk, and its shaft rings. It runs up towards U₀/k = 12 rad/s, or 688°/s, where it needs no current. From t = 7 s a load takes M₀/k = 0.5 A and a third of the speed. The circuit damps the shaft: raise R, and it rings longer. At √(c/J₂) = 5.8 rad/s the load is an absorber that holds the rotor still.</source>
        <translation>Der Motor läuft mit einem Ruck an, und seine Welle schwingt. Er strebt U₀/k = 12 rad/s oder 688°/s zu, wo er keinen Strom braucht. Ab t = 7 s kostet eine Last M₀/k = 0,5 A und ein Drittel der Drehzahl. Der Stromkreis dämpft die Welle: Erhöhen Sie R, so schwingt sie länger. Bei √(c/J₂) = 5,8 rad/s ist die Last ein Tilger, der den Läufer festhält.</translation>
    </message>
    <message>
        <source>The pole falls and throws the cart back and forth, while their common centre of mass keeps its x. Make the cart heavy and it becomes a plain pendulum. While it runs, grab the cart and try to swing the pole up.</source>
        <translation>Das Pendel fällt und wirft den Wagen hin und her, während der gemeinsame Schwerpunkt sein x behält. Mit einem schweren Wagen wird daraus ein einfaches Pendel. Greifen Sie im Lauf den Wagen und versuchen Sie, das Pendel aufzuschwingen.</translation>
    </message>
    <message>
        <source>The poles</source>
        <translation>Die Pole</translation>
    </message>
    <message>
        <source>The poles now solve $s^3 + 10 s^2 + 27 s + 30 K_I = 0$. How large may $K_I$ become?</source>
        <translation>Die Pole lösen nun $s^3 + 10 s^2 + 27 s + 30 K_I = 0$. Wie groß darf $K_I$ werden?</translation>
    </message>
    <message>
        <source>The price</source>
        <translation>Der Preis</translation>
    </message>
    <message>
        <source>The price of a forecast</source>
        <translation>Der Preis einer Vorhersage</translation>
    </message>
    <message>
        <source>The price of small cells</source>
        <translation>Der Preis kleiner Zellen</translation>
    </message>
    <message>
        <source>The real beam</source>
        <translation>Der wirkliche Balken</translation>
    </message>
    <message>
        <source>The rods stay joined, so the two angles fix where both centres are. We differentiate these positions twice. Each acceleration has a tangential part, with $\ddot\varphi$ or $\ddot\gamma$, and a centripetal part, with $\dot\varphi^2$ or $\dot\gamma^2$.</source>
        <translation>Die Stäbe bleiben verbunden, also legen die zwei Winkel beide Schwerpunkte fest. Wir leiten diese Lagen zweimal ab. Jede Beschleunigung hat einen Tangentialanteil mit $\ddot\varphi$ oder $\ddot\gamma$ und einen Zentripetalanteil mit $\dot\varphi^2$ oder $\dot\gamma^2$.</translation>
    </message>
    <message>
        <source>The rotor runs up to Ω, three times the natural frequency of 4 rad/s. On the way it passes the resonance, and the machine shakes hard. Beyond it the swing falls to 6.7 cm, and no speed brings it below m·e/(M + m) = 6 cm. A shorter run-up T passes the resonance before it can build up.</source>
        <translation>Der Rotor läuft auf Ω hoch, das Dreifache der Eigenkreisfrequenz von 4 rad/s. Unterwegs durchfährt er die Resonanz, und die Maschine schwingt heftig. Danach sinkt die Amplitude auf 6,7 cm, und keine höhere Drehzahl bringt sie unter m·e/(M + m) = 6 cm. Ein kürzerer Hochlauf T durchfährt die Resonanz, bevor sie sich aufbaut.</translation>
    </message>
    <message>
        <source>The same motion without the forces</source>
        <translation>Dieselbe Bewegung ohne die Kräfte</translation>
    </message>
    <message>
        <source>The same start, six times as wide. The pale ghost follows the linear model. Does the real pendulum run ahead of it, or fall behind?</source>
        <translation>Derselbe Start, sechsmal so weit ausgelenkt. Der blasse Schatten folgt dem linearen Modell. Eilt das echte Pendel ihm voraus, oder bleibt es zurück?</translation>
    </message>
    <message>
        <source>The same: the first two springs still carry the force, and the third none. The matrices agree. At rest $\dot{\mathbf x} = 0$, so $y = -\mathbf C \mathbf A^{-1} \mathbf B \mathbf u$, which gives 1, 1.5 and 1.5 m/N for the three forces.</source>
        <translation>Gleich viel: Die ersten beiden Federn tragen weiter die Kraft, die dritte nichts. Die Matrizen bestätigen es. In Ruhe ist $\dot{\mathbf x} = 0$, also $y = -\mathbf C \mathbf A^{-1} \mathbf B \mathbf u$; das ergibt 1 m/N, 1,5 m/N und 1,5 m/N für die drei Kräfte.</translation>
    </message>
    <message>
        <source>The second mode</source>
        <translation>Die zweite Eigenform</translation>
    </message>
    <message>
        <source>The solver’s own small errors grow in the same way, so the computed position after a minute means nothing. But nothing feeds energy in or takes it out, and the run must keep $T + V$ constant. It does. Check a chaotic run by what is conserved, not by its path.</source>
        <translation>Die kleinen Fehler des Lösers wachsen genauso; die berechnete Lage der Stäbe nach einer Minute sagt daher nichts mehr. Aber nichts führt Energie zu oder ab, der Lauf muss $T + V$ also konstant halten. Das tut er. Prüfen Sie einen chaotischen Lauf an seinen Erhaltungsgrößen, nicht an seiner Bahn.</translation>
    </message>
    <message>
        <source>The speed drops by a fifth, to $\Omega$ = 4 rad/s, and we shake with 10 N. The plain machine now swings by 10 cm. Does the absorber still help?</source>
        <translation>Die Drehzahl sinkt um ein Fünftel auf $\Omega$ = 4 rad/s, und wir erregen mit 10 N. Die Maschine ohne Tilger schwingt nun um 10 cm. Hilft der Tilger noch?</translation>
    </message>
    <message>
        <source>The spring grows stiffer as it stretches, so a wide swing is quicker than a narrow one: watch the period lengthen as the motion dies out. Select the spring to see its law. With k = 0 the period no longer depends on the amplitude. Raise a to drive it, and look for two different amplitudes at the same frequency.</source>
        <translation>Die Feder wird mit der Dehnung steifer, daher ist eine weite Schwingung schneller als eine kleine: Beobachten Sie, wie die Periode beim Abklingen länger wird. Wählen Sie die Feder aus, um ihre Kennlinie zu sehen. Mit k = 0 hängt die Periode nicht mehr von der Amplitude ab. Erhöhen Sie a, um den Schwinger anzuregen, und suchen Sie zwei verschiedene Amplituden bei derselben Frequenz.</translation>
    </message>
    <message>
        <source>The spring is tuned so that the bob bounces twice for each swing, and the bouncing turns into swinging and back again. The tuning is c = 3·m·g/l₀: lower c to 15 and the exchange stops.</source>
        <translation>Die Feder ist so abgestimmt, dass die Masse bei jeder Pendelschwingung zweimal auf und ab federt; das Federn geht in Pendeln über und wieder zurück. Die Abstimmung ist c = 3·m·g/l₀: Senken Sie c auf 15, so hört der Austausch auf.</translation>
    </message>
    <message>
        <source>The springs push on mass 2 with $-\partial V/\partial q_2$. At the start, $q_1$ = 0.3 m and $q_2$ = 0. Which way does mass 2 set off, and with what acceleration?</source>
        <translation>Die Federn wirken mit $-\partial V/\partial q_2$ auf Masse 2. Am Anfang ist $q_1$ = 0,3 m und $q_2$ = 0. In welche Richtung setzt sich Masse 2 in Bewegung, und mit welcher Beschleunigung?</translation>
    </message>
    <message>
        <source>The state</source>
        <translation>Der Zustand</translation>
    </message>
    <message>
        <source>The state space</source>
        <translation>Der Zustandsraum</translation>
    </message>
    <message>
        <source>The stiffness matrix</source>
        <translation>Die Steifigkeitsmatrix</translation>
    </message>
    <message>
        <source>The supply has a limit</source>
        <translation>Die Spannung ist begrenzt</translation>
    </message>
    <message>
        <source>The temperatures are the state, and those of the ends and the air are the inputs. A cell feels only its two neighbours, so $\mathbf A$ has three diagonals and is 0 elsewhere. One loop over $i$ fills it, for five cells or for a million.</source>
        <translation>Die Temperaturen bilden den Zustand, die der Enden und der Luft sind die Eingänge. Eine Zelle spürt nur ihre zwei Nachbarn, also hat $\mathbf A$ drei Diagonalen und ist sonst 0. Eine Schleife über $i$ füllt sie, für fünf Zellen wie für eine Million.</translation>
    </message>
    <message>
        <source>The tension</source>
        <translation>Die Seilkraft</translation>
    </message>
    <message>
        <source>The torque repeats exactly, the motion never does. Seen once in each period of the drive, it draws a strange attractor. Turn on Twins to watch starts a hair apart go their own ways. Lower a to 5 N·m and the attractor shrinks to a point.</source>
        <translation>Das Moment wiederholt sich genau, die Bewegung nie. Einmal je Anregungsperiode betrachtet, zeichnet sie einen seltsamen Attraktor. Schalten Sie „Zwillinge“ ein und sehen Sie, wie fast gleiche Starts eigene Wege gehen. Senken Sie a auf 5 N·m, so schrumpft der Attraktor zu einem Punkt.</translation>
    </message>
    <message>
        <source>The two-mass oscillator again, now turning: inertias in place of masses, shafts in place of springs. The numbers are the same, and so are the curves. Set c₁ and c₃ to 0 and apply the torque M₁: the train runs up, and its shaft rings.</source>
        <translation>Noch einmal der Zweimassenschwinger, nun als Drehschwinger: Trägheitsmomente statt Massen, Wellen statt Federn. Die Zahlen sind dieselben, die Kurven auch. Setzen Sie c₁ und c₃ auf 0 und prägen Sie das Moment M₁ auf: Der Strang läuft hoch, und seine Welle schwingt.</translation>
    </message>
    <message>
        <source>The two-mass oscillator stood on end: storeys are the masses, columns the springs, and with no wall above, c₃ and d₃ are 0. The sway is a few centimetres and is drawn magnified. Tune the gusts Ω to 9.3 or 21.5 rad/s to meet the two resonances, then raise d₁.</source>
        <translation>Der Zweimassenschwinger, aufrecht gestellt: Stockwerke sind die Massen, Stützen die Federn, und da oben keine Wand ist, sind c₃ und d₃ gleich 0. Das Schwanken von wenigen Zentimetern ist überhöht gezeichnet. Stellen Sie die Böen Ω auf 9,3 oder 21,5 rad/s, um die beiden Resonanzen zu treffen, und erhöhen Sie dann d₁.</translation>
    </message>
    <message>
        <source>The wall creeps away at the speed v and winds the spring up until it pulls with the static force. The block then shoots ahead against the smaller sliding force, overshoots and sticks again: the sawtooth of a creaking door, a violin string and an earthquake fault. Bring the static force down to the sliding force and the lurches all but vanish.</source>
        <translation>Die Wand kriecht mit der Geschwindigkeit v davon und spannt die Feder, bis diese mit der Haftkraft zieht. Dann schnellt der Klotz gegen die kleinere Gleitkraft vor, schießt über und haftet wieder: der Sägezahn einer knarrenden Tür, einer Geigensaite und einer Erdbebenzone. Senken Sie die Haftkraft auf die Gleitkraft, so verschwindet das Stottern fast ganz.</translation>
    </message>
    <message>
        <source>The way back: 0.95 s against 0.54 s. Sliding friction turns round with the motion. It helps gravity to brake the block, and then works against it. So the block returns at only 2.25 m/s.</source>
        <translation>Der Weg zurück: 0,95 s gegen 0,54 s. Die Gleitreibung kehrt sich mit der Bewegung um. Erst hilft sie der Schwerkraft beim Bremsen, dann arbeitet sie gegen sie. So kommt der Klotz mit nur 2,25 m/s zurück.</translation>
    </message>
    <message>
        <source>The weight has 2 kg, so gravity pulls it with 19.6 N. Is that also the tension in the rope?</source>
        <translation>Das Gewicht hat 2 kg, die Schwerkraft zieht also mit 19,6 N daran. Ist das auch die Kraft im Seil?</translation>
    </message>
    <message>
        <source>The whole rod as one cell</source>
        <translation>Der ganze Stab als eine Zelle</translation>
    </message>
    <message>
        <source>The winch lifts the load, the trolley carries it across, and the winch sets it down. The controller steers the trolley to the set point w, but also towards the load, by the gain k on the sway δ. That takes the swing out. Set k to 0, and the load arrives swinging. Pull at the load to see the trolley follow.</source>
        <translation>Die Winde hebt die Last, die Laufkatze fährt sie hinüber, und die Winde setzt sie ab. Der Regler führt die Katze zum Sollwert w, aber mit der Verstärkung k auf die Auslenkung δ auch zur Last hin. Das nimmt das Pendeln heraus. Setzen Sie k auf 0, und die Last kommt pendelnd an. Ziehen Sie an der Last, und die Katze folgt.</translation>
    </message>
    <message>
        <source>Thermostat</source>
        <translation>Thermostat</translation>
    </message>
    <message>
        <source>Third check: without the insulation</source>
        <translation>Dritte Probe: ohne Isolierung</translation>
    </message>
    <message>
        <source>Three angles, less the two conditions of the pin, leave one degree of freedom. A motor with the stall torque M₀ turns the crank, and the rocker swings. With M₀ at 0 it has equilibria to analyse. Pause at the start and drag any link: the others follow. Lengthen l₁ beyond 1.3 m and the crank can no longer go round (Grashof's rule).</source>
        <translation>Drei Winkel abzüglich der zwei Bindungen des Bolzens lassen einen Freiheitsgrad. Ein Motor mit dem Anlaufmoment M₀ dreht die Kurbel, und die Schwinge pendelt. Für M₀ = 0 gibt es Ruhelagen zu analysieren. Halten Sie am Start an und ziehen Sie an einem Stab: Die anderen folgen. Ist l₁ länger als 1,3 m, kann die Kurbel nicht mehr umlaufen (Satz von Grashof).</translation>
    </message>
    <message>
        <source>Three beads start at different heights on one cycloid, and all reach the bottom together, after π·√(R/g) = 1 s. Along this curve the pull of gravity grows in proportion to the arc length, just as a spring's does. Drag a bead to another start, and it is still on time. The beads pass through each other.</source>
        <translation>Drei Perlen starten in verschiedenen Höhen auf einer Zykloide und kommen alle zugleich unten an, nach π·√(R/g) = 1 s. Auf dieser Kurve wächst die Hangabtriebskraft proportional zur Bogenlänge, genau wie eine Federkraft. Ziehen Sie eine Perle an einen anderen Start, und sie ist trotzdem pünktlich. Die Perlen durchdringen einander.</translation>
    </message>
    <message>
        <source>Three elements in place of three masses</source>
        <translation>Drei Elemente statt drei Massen</translation>
    </message>
    <message>
        <source>Three masses, three modes</source>
        <translation>Drei Massen, drei Eigenformen</translation>
    </message>
    <message>
        <source>To 0.64 m. It leaves the floor with $e$ times its speed, and so rises to $e^2$ times its height. This is how $e$ is measured.</source>
        <translation>Auf 0,64 m. Er verlässt den Boden mit dem $e$-fachen seiner Geschwindigkeit und steigt daher auf das $e^2$-fache seiner Höhe. So misst man $e$.</translation>
    </message>
    <message>
        <source>To sink, the disc must spin, and the spin takes 10 of 11 parts of the energy. So it falls with only g/11, and the string carries nearly its whole weight. A thinner axle r makes it slower still. An elastic stop stands in for the end of the string. Unlike a real string, it also reverses the spin.</source>
        <translation>Um zu sinken, muss sich die Scheibe drehen, und die Drehung nimmt 10 von 11 Teilen der Energie auf. Daher fällt sie nur mit g/11, und die Schnur trägt fast ihr ganzes Gewicht. Eine dünnere Achse r macht sie noch langsamer. Ein elastischer Anschlag ersetzt das Ende der Schnur. Anders als eine echte Schnur kehrt er auch die Drehung um.</translation>
    </message>
    <message>
        <source>To the left, against the pull, and as fast as it went to the right before: $1 - a/r$ has only changed its sign. At $a = r$ the rope points at the point of contact, and nothing moves at all.</source>
        <translation>Nach links, gegen den Zug, und so schnell wie vorher nach rechts: $1 - a/r$ hat nur sein Vorzeichen gewechselt. Bei $a = r$ zielt das Seil auf den Berührpunkt, und nichts bewegt sich.</translation>
    </message>
    <message>
        <source>To the right, and it winds the rope up as it goes. Take moments about the point of contact, where the ground's force has no arm: the rope pulls above that point, so it turns the spool clockwise.</source>
        <translation>Nach rechts, und dabei wickelt sie das Seil auf. Bilden Sie die Momente um den Berührpunkt, wo die Kraft des Bodens keinen Hebelarm hat: Das Seil zieht oberhalb dieses Punktes und dreht die Garnrolle daher im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>To the right, with $c_2 q_1/m_2$ = 3 m/s². Two springs drive mass 1 back, with −7.8 m/s². The derivatives take care of every sign.</source>
        <translation>Nach rechts, mit $c_2 q_1/m_2$ = 3 m/s². Zwei Federn treiben Masse 1 mit −7,8 m/s² zurück. Die Ableitungen sorgen für jedes Vorzeichen.</translation>
    </message>
    <message>
        <source>Too much of it</source>
        <translation>Zu viel davon</translation>
    </message>
    <message>
        <source>Toward the heat equation</source>
        <translation>Zur Wärmeleitungsgleichung</translation>
    </message>
    <message>
        <source>Tuned absorber</source>
        <translation>Schwingungstilger</translation>
    </message>
    <message>
        <source>Turning the question round</source>
        <translation>Die Frage umkehren</translation>
    </message>
    <message>
        <source>Twice as long</source>
        <translation>Doppelt so lang</translation>
    </message>
    <message>
        <source>Twice that, 0.8 W/K, since the way is only half a cell. Forget this, and the model’s rod is one cell too long.</source>
        <translation>Doppelt so groß, 0,8 W/K, denn der Weg ist nur eine halbe Zelle lang. Wer das vergisst, rechnet mit einem Stab, der um eine Zelle zu lang ist.</translation>
    </message>
    <message>
        <source>Two blocks of {{m1}} and {{m2}} lie between two walls, joined by springs and dampers. For the first two questions, leave the dampers out.</source>
        <translation>Zwei Klötze von {{m1}} und {{m2}} liegen zwischen zwei Wänden und sind durch Federn und Dämpfer verbunden. Vernachlässigen Sie in den ersten beiden Fragen die Dämpfer.</translation>
    </message>
    <message>
        <source>Two equal pendulums on a weak spring hand their swing back and forth. It is the sum of two modes, in step and opposed, and one beat takes 1/(f₂ − f₁). Click a mode to see it alone. Stiffen c: the frequencies part and the beats quicken.</source>
        <translation>Zwei gleiche Pendel reichen ihre Schwingung über eine schwache Feder hin und her. Sie ist die Summe zweier Eigenformen, gleich- und gegenphasig, und eine Schwebung dauert 1/(f₂ − f₁). Ein Klick auf eine Eigenform zeigt sie allein. Mit steiferem c rücken die Frequenzen auseinander, und die Schwebung wird schneller.</translation>
    </message>
    <message>
        <source>Two equations</source>
        <translation>Zwei Gleichungen</translation>
    </message>
    <message>
        <source>Two masses of 1 kg slide between two walls. The outer springs have $c_1 = c_3$ = 16 N/m, the coupling spring has $c_2$ = 10 N/m. We pull the left mass out by 0.3 m and let go.
The motion looks tangled. Two coordinates, $q_1$ and $q_2$, and two frequencies will explain all of it.</source>
        <translation>Zwei Massen von 1 kg gleiten zwischen zwei Wänden. Die äußeren Federn haben $c_1 = c_3$ = 16 N/m, die Koppelfeder hat $c_2$ = 10 N/m. Wir lenken die linke Masse um 0,3 m aus und lassen los.
Die Bewegung wirkt verworren. Zwei Koordinaten, $q_1$ und $q_2$, und zwei Frequenzen werden sie ganz erklären.</translation>
    </message>
    <message>
        <source>Two masses, three springs</source>
        <translation>Zwei Massen, drei Federn</translation>
    </message>
    <message>
        <source>Two rods, two angles</source>
        <translation>Zwei Stäbe, zwei Winkel</translation>
    </message>
    <message>
        <source>Two thrusts must steer three coordinates. Their sum holds the height, their difference tilts the body, and only the tilt moves it sideways. So an outer loop asks for a tilt ψ, and a faster inner loop delivers it. Hovering takes m·g/2 = 4.9 N from each rotor. Push it while it flies, or lower Fₘₐₓ.</source>
        <translation>Zwei Schubkräfte müssen drei Koordinaten steuern. Ihre Summe hält die Höhe, ihre Differenz neigt den Rumpf, und nur die Neigung bewegt ihn zur Seite. Daher fordert ein äußerer Regelkreis eine Neigung ψ, und ein schnellerer innerer stellt sie ein. Zum Schweben braucht jeder Rotor m·g/2 = 4,9 N. Stoßen Sie ihn im Flug an, oder senken Sie Fₘₐₓ.</translation>
    </message>
    <message>
        <source>Two time constants</source>
        <translation>Zwei Zeitkonstanten</translation>
    </message>
    <message>
        <source>Two uniform rods, each of 1 kg and 1 m, hang from hinges without friction. Free in the plane they would have six coordinates. Each hinge takes away two, which leaves the angles $\varphi$ and $\gamma$ from the vertical.
The hinges do this with forces that we do not know yet: the constraint forces.</source>
        <translation>Zwei homogene Stäbe von je 1 kg und 1 m hängen an reibungsfreien Gelenken. Frei in der Ebene hätten sie sechs Koordinaten. Jedes Gelenk nimmt zwei weg; es bleiben die Winkel $\varphi$ und $\gamma$ gegen die Senkrechte.
Das bewirken die Gelenke mit Kräften, die wir noch nicht kennen: den Zwangskräften.</translation>
    </message>
    <message>
        <source>Two-mass oscillator</source>
        <translation>Zweimassenschwinger</translation>
    </message>
    <message>
        <source>Up and down again</source>
        <translation>Hinauf und wieder hinab</translation>
    </message>
    <message>
        <source>Up to 42°. It needs only $\mu = \tan\alpha/3$, which the plot shows. The model rolls on any slope, because a constraint supplies whatever force it takes. We must check that the real ground can.</source>
        <translation>Bis 42°. Sie braucht nur $\mu = \tan\alpha/3$, was das Diagramm zeigt. Das Modell rollt an jedem Hang, denn eine Bindung liefert jede nötige Kraft. Ob der echte Boden das kann, müssen wir selbst prüfen.</translation>
    </message>
    <message>
        <source>Wait until nothing changes any more. What shape has the profile, and how much heat flows through the rod?</source>
        <translation>Warten Sie, bis sich nichts mehr ändert. Welche Form hat das Profil, und wie viel Wärme fließt durch den Stab?</translation>
    </message>
    <message>
        <source>Wall and floor are smooth. The wall pushes the ladder outward, but cannot pull it back. So the ladder leaves the wall when its top has sunk to 2/3 of its first height. Give the floor friction: from μ = (tan α)/2 = 0.182 on, the ladder stands. A second wall ends its slide.</source>
        <translation>Wand und Boden sind glatt. Die Wand schiebt die Leiter nach außen, kann sie aber nicht zurückziehen. Daher löst sich die Leiter von der Wand, wenn ihr oberes Ende auf 2/3 seiner Anfangshöhe gesunken ist. Geben Sie dem Boden Reibung: Ab μ = (tan α)/2 = 0,182 bleibt die Leiter stehen. Eine zweite Wand beendet ihr Rutschen.</translation>
    </message>
    <message>
        <source>Water leaves through a hole of area a at the speed √(2·g·h). The level falls along a parabola, so the tank is empty after a finite time: (A/a)·√(2·h₀/g) = 11.3 s. The upper half takes only 29 % of that. Open the inflow q to 0.01 m³/s, and the level settles at (q/a)²/(2·g) = 32 cm. The max in the rate keeps an empty tank from taking the root of a negative level.</source>
        <translation>Wasser fließt mit der Geschwindigkeit √(2·g·h) durch ein Loch der Fläche a. Der Pegel fällt längs einer Parabel, daher ist der Behälter nach endlicher Zeit leer: (A/a)·√(2·h₀/g) = 11,3 s. Die obere Hälfte braucht nur 29 % davon. Öffnen Sie den Zulauf q auf 0,01 m³/s, so stellt sich der Pegel (q/a)²/(2·g) = 32 cm ein. Das max in der Rate verhindert, dass bei leerem Behälter die Wurzel aus einem negativen Pegel gezogen wird.</translation>
    </message>
    <message>
        <source>Wave on a long chain</source>
        <translation>Welle auf einer langen Kette</translation>
    </message>
    <message>
        <source>We cut through both hinges and draw what they did: $\mathbf H_1$ from the ceiling on the upper rod, and $\mathbf H_2$ on the lower rod. The upper rod feels $-\mathbf H_2$, equal and opposite. The weights stay as they are, while the hinge forces change with the motion.</source>
        <translation>Wir schneiden beide Gelenke auf und tragen im Freikörperbild die Schnittkräfte ein: $\mathbf H_1$ von der Decke auf den oberen Stab und $\mathbf H_2$ auf den unteren. Der obere Stab spürt $-\mathbf H_2$, gleich groß und entgegengesetzt. Die Gewichte bleiben gleich, die Gelenkkräfte ändern sich mit der Bewegung.</translation>
    </message>
    <message>
        <source>We double the inertia $J$. With $k$ = 0.3 V·s and no friction, which speed and which current does the motor end at?</source>
        <translation>Wir verdoppeln das Trägheitsmoment $J$. Bei welcher Drehzahl und welchem Strom endet der Motor, mit $k$ = 0,3 V·s und ohne Reibung?</translation>
    </message>
    <message>
        <source>We drop the ball from 1 m again, but now it spins clockwise, with 3.5 m/s at its rim. Does it bounce straight up?</source>
        <translation>Wir lassen die Kugel wieder aus 1 m fallen, doch jetzt dreht sie sich im Uhrzeigersinn, mit 3,5 m/s am Umfang. Springt sie senkrecht hoch?</translation>
    </message>
    <message>
        <source>We halve $\mu$. Does the ball end up faster?</source>
        <translation>Wir halbieren $\mu$. Ist die Kugel am Ende schneller?</translation>
    </message>
    <message>
        <source>We lump a cantilever into three masses of $\frac{1}{3}$ kg. Springs $c_i$ of 1, 2 and 3 N/m join each to the one before it, with dampers $r_i$ beside them. This coarse model knows shear, but no bending moment.
Our aim is the form that control engineering works with: $\dot{\mathbf x} = \mathbf A \mathbf x + \mathbf B \mathbf u$ and $y = \mathbf C \mathbf x$.</source>
        <translation>Wir fassen einen Kragbalken zu drei Massen von $\frac{1}{3}$ kg zusammen. Federn $c_i$ von 1, 2 und 3 N/m verbinden jede mit der vorigen, parallel dazu Dämpfer $r_i$. Dieses grobe Modell kennt Schub, aber kein Biegemoment.
Unser Ziel ist die Form, mit der die Regelungstechnik arbeitet: $\dot{\mathbf x} = \mathbf A \mathbf x + \mathbf B \mathbf u$ und $y = \mathbf C \mathbf x$.</translation>
    </message>
    <message>
        <source>We make the rod 1 m long. How much longer does it take to warm through?</source>
        <translation>Wir machen den Stab 1 m lang. Wie viel länger dauert es, bis er durchgewärmt ist?</translation>
    </message>
    <message>
        <source>We send the block up a slope of 30° at 4 m/s. Which takes longer, the way up or the way back?</source>
        <translation>Wir schicken den Klotz mit 4 m/s einen Hang von 30° hinauf. Was dauert länger, der Weg hinauf oder der Weg zurück?</translation>
    </message>
    <message>
        <source>We shake mass 1 with 2 N at $\Omega = \sqrt{(c_2 + c_3)/m_2}$ = 5.1 rad/s. Only $d_1$ damps. Which mass swings wider in the end?</source>
        <translation>Wir erregen Masse 1 mit 2 N bei $\Omega = \sqrt{(c_2 + c_3)/m_2}$ = 5,1 rad/s. Nur $d_1$ dämpft. Welche Masse schwingt am Ende weiter aus?</translation>
    </message>
    <message>
        <source>We start the beam in its second mode. What does the sensor on the middle mass show?</source>
        <translation>Wir starten den Balken in seiner zweiten Eigenform. Was zeigt der Sensor an der mittleren Masse?</translation>
    </message>
    <message>
        <source>We start with $\Omega$ = 1 rad/s, a fifth of $\omega_0$. At which frequency does the machine swing in the end, and how far?</source>
        <translation>Wir beginnen mit $\Omega$ = 1 rad/s, einem Fünftel von $\omega_0$. Mit welcher Frequenz schwingt die Maschine am Ende, und wie weit?</translation>
    </message>
    <message>
        <source>We take the damper away, and shake with only 4 N. The formula now gives an infinite amplitude. What does the machine really do?</source>
        <translation>Wir nehmen den Dämpfer weg und erregen mit nur 4 N. Die Formel liefert nun eine unendliche Amplitude. Was tut die Maschine wirklich?</translation>
    </message>
    <message>
        <source>We tilt both tracks by 10° and let go. The block has no friction, and the disc loses no energy either. Which is first to cover 4 m?</source>
        <translation>Wir neigen beide Bahnen um 10° und lassen los. Der Klotz hat keine Reibung, und auch die Walze verliert keine Energie. Wer legt die 4 m zuerst zurück?</translation>
    </message>
    <message>
        <source>We turn the problem round. With the weak damper again, the floor shakes by 10 cm at $3\omega_0$, and the machine is a delicate instrument. How much of that reaches it?</source>
        <translation>Wir kehren die Aufgabe um. Wieder mit dem schwachen Dämpfer schwingt nun der Boden um 10 cm mit $3\omega_0$, und die Maschine ist ein empfindliches Instrument. Wie viel davon kommt bei ihr an?</translation>
    </message>
    <message>
        <source>We weaken the coupling until $\omega_2$ = 4.5 rad/s, and deflect mass 1 alone. How much of the motion does so weak a spring pass to mass 2?</source>
        <translation>Wir schwächen die Kopplung, bis $\omega_2$ = 4,5 rad/s ist, und lenken nur Masse 1 aus. Wie viel von der Bewegung gibt eine so weiche Feder an Masse 2 weiter?</translation>
    </message>
    <message>
        <source>What can still be trusted</source>
        <translation>Worauf noch Verlass ist</translation>
    </message>
    <message>
        <source>What force does the spring carry at rest?</source>
        <translation>Welche Kraft überträgt die Feder in der Ruhelage?</translation>
    </message>
    <message>
        <source>What is the damping ratio?</source>
        <translation>Wie groß ist der Dämpfungsgrad?</translation>
    </message>
    <message>
        <source>What is the higher natural angular frequency?</source>
        <translation>Wie groß ist die höhere Eigenkreisfrequenz?</translation>
    </message>
    <message>
        <source>What is the largest friction force that the ground must supply?</source>
        <translation>Wie groß ist die größte Haftkraft, die der Boden aufbringen muss?</translation>
    </message>
    <message>
        <source>What is the largest speed of its centre?</source>
        <translation>Wie groß ist die größte Geschwindigkeit ihres Mittelpunkts?</translation>
    </message>
    <message>
        <source>What is the lower natural angular frequency?</source>
        <translation>Wie groß ist die niedrigere Eigenkreisfrequenz?</translation>
    </message>
    <message>
        <source>What is the natural angular frequency of the undamped system?</source>
        <translation>Wie groß ist die Eigenkreisfrequenz des ungedämpften Systems?</translation>
    </message>
    <message>
        <source>What is the natural frequency of the undamped system?</source>
        <translation>Wie groß ist die Eigenfrequenz des ungedämpften Systems?</translation>
    </message>
    <message>
        <source>What is the period of its motion?</source>
        <translation>Wie groß ist die Schwingungsdauer?</translation>
    </message>
    <message>
        <source>What the ceiling carries</source>
        <translation>Was die Decke trägt</translation>
    </message>
    <message>
        <source>What the floor feels</source>
        <translation>Was der Boden spürt</translation>
    </message>
    <message>
        <source>When rolling fails</source>
        <translation>Wann das Rollen versagt</translation>
    </message>
    <message>
        <source>When the floor shakes</source>
        <translation>Wenn der Boden schwingt</translation>
    </message>
    <message>
        <source>When there is no exact answer</source>
        <translation>Wenn es keine exakte Lösung gibt</translation>
    </message>
    <message>
        <source>Where does $T_1$ end up, and how fast?</source>
        <translation>Wohin strebt $T_1$, und wie schnell?</translation>
    </message>
    <message>
        <source>Where it ends</source>
        <translation>Wo es endet</translation>
    </message>
    <message>
        <source>Where the linear model ends</source>
        <translation>Wo das lineare Modell endet</translation>
    </message>
    <message>
        <source>Which is down first? Each accelerates with g·sin α/(1 + J/(m·r²)), so only the spread of its mass counts. The sphere takes 2.56 s for the 4 m, the disc 2.65 s and the hoop 3.06 s. Try to make the hoop win with m₁ and r₁. Elastic stops send all three back to the start.</source>
        <translation>Wer ist zuerst unten? Jeder beschleunigt mit g·sin α/(1 + J/(m·r²)); es zählt also nur, wie die Masse verteilt ist. Die Kugel braucht für die 4 m 2,56 s, die Walze 2,65 s und der Reifen 3,06 s. Versuchen Sie, den Reifen mit m₁ und r₁ gewinnen zu lassen. Elastische Anschläge schicken alle drei zum Start zurück.</translation>
    </message>
    <message>
        <source>Which swings faster?</source>
        <translation>Was schwingt schneller?</translation>
    </message>
    <message>
        <source>With $J$ = 0.05 kg·m², $R$ = 2 Ω and $L$ = 0.2 H, the two equations are the last two rows of $\mathbf A$ and $\mathbf B$:
$$\dot\omega = 6 i + 20 M$$
$$\frac{\mathrm{d} i}{\mathrm{d} t} = -1.5 \omega - 10 i + 5 U$$
The first column of $\mathbf A$ is 0: nothing depends on the angle.</source>
        <translation>Mit $J$ = 0,05 kg·m², $R$ = 2 Ω und $L$ = 0,2 H sind die beiden Gleichungen die letzten zwei Zeilen von $\mathbf A$ und $\mathbf B$:
$$\dot\omega = 6 i + 20 M$$
$$\frac{\mathrm{d} i}{\mathrm{d} t} = -1.5 \omega - 10 i + 5 U$$
Die erste Spalte von $\mathbf A$ ist 0: Nichts hängt vom Winkel ab.</translation>
    </message>
    <message>
        <source>With $\eta = \Omega/\omega_0$, the swing is the static deflection times
$$V = \frac{1}{\sqrt{(1 - \eta^2)^2 + (2\zeta\eta)^2}}$$
The Bode plot shows this curve, with its peak near 0.8 Hz. Move $d$: it changes the peak, and hardly the two ends.</source>
        <translation>Mit $\eta = \Omega/\omega_0$ ist die Amplitude die statische Auslenkung mal
$$V = \frac{1}{\sqrt{(1 - \eta^2)^2 + (2\zeta\eta)^2}}$$
Das Bode-Diagramm zeigt diese Vergrößerungsfunktion, mit ihrer Spitze nahe 0,8 Hz. Verschieben Sie $d$: Es ändert die Spitze, aber kaum die beiden Enden.</translation>
    </message>
    <message>
        <source>With $e$ = 0 the carts stay together. The first brings 0.5 J. Is all of it lost?</source>
        <translation>Mit $e$ = 0 bleiben die Wagen zusammen. Der erste bringt 0,5 J mit. Geht alles davon verloren?</translation>
    </message>
    <message>
        <source>With 1 N at the tip, the sensor settled at 1.5 m. Now the force acts on the middle mass. More, less or the same?</source>
        <translation>Mit 1 N an der Spitze zeigte der Sensor am Ende 1,5 m. Nun wirkt die Kraft auf die mittlere Masse. Mehr, weniger oder gleich viel?</translation>
    </message>
    <message>
        <source>With 20 cells, the explicit Euler method is stable for time steps up to $\Delta^2/(2a)$ = 2.7 s. How much more work is a run with 200 cells?</source>
        <translation>Mit 20 Zellen ist das explizite Euler-Verfahren für Zeitschritte bis $\Delta^2/(2a)$ = 2,7 s stabil. Wie viel mehr Aufwand kostet ein Lauf mit 200 Zellen?</translation>
    </message>
    <message>
        <source>With both angles 0.001 rad off, $\gamma$ is a whole radian off after about 4 s. How long does the forecast last if we know the start a thousand times better?</source>
        <translation>Liegen beide Winkel um 0,001 rad daneben, weicht $\gamma$ nach etwa 4 s um einen ganzen Radianten ab. Wie lange hält die Vorhersage, wenn wir den Start tausendmal genauer kennen?</translation>
    </message>
    <message>
        <source>With both gains at 1.5, the open loop is $45/(s (s + 9))$. Its magnitude passes 1 at 4.5 rad/s, or 0.71 Hz. There its phase is still 64° short of −180°: the phase margin. Raise $K_I$, and watch the margin melt and the overshoot grow.</source>
        <translation>Stehen beide Verstärkungen auf 1,5, so ist der offene Kreis $45/(s (s + 9))$. Sein Betrag geht bei 4,5 rad/s oder 0,71 Hz durch 1. Dort fehlen seiner Phase noch 64° bis −180°: die Phasenreserve. Erhöhen Sie $K_I$, und sehen Sie die Reserve schwinden und das Überschwingen wachsen.</translation>
    </message>
    <message>
        <source>With hardly any damping, the six eigenvalues of $\mathbf A$ form three pairs, at 0.14, 0.48 and 0.77 Hz. Each higher mode has one more node, a place that stays at rest. Look closely at where the second mode has its node.</source>
        <translation>Fast ohne Dämpfung bilden die sechs Eigenwerte von $\mathbf A$ drei Paare, bei 0,14 Hz, 0,48 Hz und 0,77 Hz. Jede höhere Eigenform hat einen Knoten mehr, also eine Stelle, die in Ruhe bleibt. Sehen Sie genau hin, wo die zweite ihren Knoten hat.</translation>
    </message>
    <message>
        <source>With what amplitude does the block swing once the transient has died out?</source>
        <translation>Mit welcher Amplitude schwingt der Klotz im eingeschwungenen Zustand?</translation>
    </message>
    <message>
        <source>With what force does the slope press on the block, at right angles to its surface?</source>
        <translation>Wie groß ist die Normalkraft, mit der die Ebene auf den Klotz drückt?</translation>
    </message>
    <message>
        <source>Without a damper</source>
        <translation>Ohne Dämpfer</translation>
    </message>
    <message>
        <source>Yes, after 4.06 s. The times form a geometric series. With the first fall of $t_0$ = 0.452 s, its sum is $t_0 (1 + e)/(1 - e)$. Click a row of the table to go to that bounce.</source>
        <translation>Ja, nach 4,06 s. Die Zeiten bilden eine geometrische Reihe. Mit dem ersten Fall von $t_0$ = 0,452 s ist ihre Summe $t_0 (1 + e)/(1 - e)$. Klicken Sie auf eine Zeile der Tabelle, um zu diesem Aufprall zu gehen.</translation>
    </message>
    <message>
        <source>Yo-yo</source>
        <translation>Jo-Jo</translation>
    </message>
    <message>
        <source>Ziegler's column</source>
        <translation>Zieglers Pendel</translation>
    </message>
</context>
<context>
    <name>oscilla::AnalysisContext</name>
    <message>
        <source>Let the observer's estimate move beside the model, with its curves dotted</source>
        <translation>Die Schätzung des Beobachters neben dem Modell mitlaufen lassen, mit gepunkteten Kurven</translation>
    </message>
    <message>
        <source>Observer's estimate</source>
        <translation>Schätzung des Beobachters</translation>
    </message>
</context>
<context>
    <name>oscilla::AnalysisPage</name>
    <message>
        <source>A signal, or a formula of signals</source>
        <translation>Ein Signal oder eine Formel aus Signalen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Berechnen</translation>
    </message>
    <message>
        <source>For how long; leave it empty to have it chosen</source>
        <translation>Die Dauer; leer bedeutet automatisch</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Ruhelage bei</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>Der Eingang</translation>
    </message>
    <message>
        <source>The pose that the equilibrium is looked for from</source>
        <translation>Die Lage, von der aus die Ruhelage gesucht wird</translation>
    </message>
    <message>
        <source>for</source>
        <translation>für</translation>
    </message>
    <message>
        <source>present pose</source>
        <translation>jetzige Lage</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>zero pose</source>
        <translation>Nulllage</translation>
    </message>
</context>
<context>
    <name>oscilla::AnalysisPanel</name>
    <message>
        <source>A, B, C, D</source>
        <translation>A, B, C, D</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Bode</source>
        <translation>Bode</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Regelung</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Schaltbild</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Reserven</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Eigenformen</translation>
    </message>
    <message>
        <source>Observer</source>
        <translation>Beobachter</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Pages of the analysis</source>
        <translation>Seiten der Analyse</translation>
    </message>
    <message>
        <source>Poincaré</source>
        <translation>Poincaré</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>Pole</translation>
    </message>
    <message>
        <source>Root locus</source>
        <translation>Wurzelort</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Variation</translation>
    </message>
</context>
<context>
    <name>oscilla::Banner</name>
    <message>
        <source>A real mechanism would move otherwise</source>
        <translation>Ein wirklicher Mechanismus würde sich anders bewegen</translation>
    </message>
    <message>
        <source>Drag parts onto the canvas; drag a body to deflect it. Space plays and pauses, and the sliders act at once.</source>
        <translation>Ziehen Sie Bauteile auf die Zeichenfläche; ziehen Sie an einem Körper, um ihn auszulenken. Die Leertaste startet und hält an, und die Schieber wirken sofort.</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Der Vorgang ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>The model cannot run yet</source>
        <translation>Das Modell kann noch nicht laufen</translation>
    </message>
    <message>
        <source>The model cannot run yet: %1 problems</source>
        <translation>Das Modell kann noch nicht laufen: %1 Probleme</translation>
    </message>
    <message>
        <source>The run ends early</source>
        <translation>Der Lauf endet vorzeitig</translation>
    </message>
    <message>
        <source>Untitled model</source>
        <translation>Unbenanntes Modell</translation>
    </message>
</context>
<context>
    <name>oscilla::Canvas</name>
    <message>
        <source>%1 degrees of freedom</source>
        <translation>%1 Freiheitsgrade</translation>
    </message>
    <message>
        <source>1 degree of freedom</source>
        <translation>1 Freiheitsgrad</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Zeichenfläche</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Change the support</source>
        <translation>Lagerung ändern</translation>
    </message>
    <message>
        <source>Click for the next support: clamped, pinned or free.</source>
        <translation>Ein Klick wählt die nächste Lagerung: eingespannt, gelenkig oder frei.</translation>
    </message>
    <message>
        <source>Click on the canvas to place it, or use the arrow keys and Enter. Esc puts it back.</source>
        <translation>Platzieren Sie das Bauteil mit einem Klick oder mit den Pfeiltasten und der Eingabetaste. Esc legt es zurück.</translation>
    </message>
    <message>
        <source>Click to select it; right-click for plots.</source>
        <translation>Klicken wählt aus, ein Rechtsklick bietet Diagramme an.</translation>
    </message>
    <message>
        <source>Click to type another distance: a number, a name, or a formula such as l/3.</source>
        <translation>Klicken Sie, um einen anderen Abstand einzugeben: eine Zahl, einen Namen oder eine Formel wie l/3.</translation>
    </message>
    <message>
        <source>Drag %1</source>
        <translation>%1 ziehen</translation>
    </message>
    <message>
        <source>Drag a mass here from the left</source>
        <translation>Ziehen Sie von links eine Masse hierher</translation>
    </message>
    <message>
        <source>Drag this end onto another part, or into empty space.</source>
        <translation>Ziehen Sie dieses Ende auf ein anderes Bauteil oder ins Freie.</translation>
    </message>
    <message>
        <source>Drag to change its size.</source>
        <translation>Ziehen ändert die Größe.</translation>
    </message>
    <message>
        <source>Drag to move it.</source>
        <translation>Ziehen verschiebt das Bauteil.</translation>
    </message>
    <message>
        <source>Drag to pull it.</source>
        <translation>Ziehen übt eine Kraft aus.</translation>
    </message>
    <message>
        <source>Drag to set where it starts. Shift and drag moves it; a click shows its handles.</source>
        <translation>Ziehen setzt die Anfangslage. Mit der Umschalttaste wird verschoben; ein Klick zeigt die Griffe.</translation>
    </message>
    <message>
        <source>Drag to slide it along its beam.</source>
        <translation>Ziehen Sie, um es auf seinem Balken zu verschieben.</translation>
    </message>
    <message>
        <source>Drag to slide it along its link.</source>
        <translation>Ziehen Sie, um sie auf ihrem Stab zu verschieben.</translation>
    </message>
    <message>
        <source>Drag to turn it.</source>
        <translation>Ziehen dreht das Bauteil.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Schrittweise verschieben</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>Neu verbinden</translation>
    </message>
    <message>
        <source>motion drawn</source>
        <translation>Bewegung gezeichnet</translation>
    </message>
    <message>
        <source>then a spring beside it. Or start with a link or a heat rod.</source>
        <translation>und dann eine Feder. Oder beginnen Sie mit einem Stab.</translation>
    </message>
</context>
<context>
    <name>oscilla::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
</context>
<context>
    <name>oscilla::ChoiceDialog</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>%1 over time</source>
        <translation>%1 über der Zeit</translation>
    </message>
    <message>
        <source>Along %1</source>
        <translation>Entlang von %1</translation>
    </message>
    <message>
        <source>Along %1 and over time</source>
        <translation>Entlang von %1 und über der Zeit</translation>
    </message>
    <message>
        <source>Analysis, on its present page</source>
        <translation>Analyse, auf der aktuellen Seite</translation>
    </message>
    <message>
        <source>Energies: %1</source>
        <translation>Energien: %1</translation>
    </message>
    <message>
        <source>Equations or another panel</source>
        <translation>Gleichungen oder ein anderer Bereich</translation>
    </message>
    <message>
        <source>Equations: Lagrange II</source>
        <translation>Gleichungen: Lagrange II</translation>
    </message>
    <message>
        <source>Equations: Newton–Euler</source>
        <translation>Gleichungen: Newton–Euler</translation>
    </message>
    <message>
        <source>Equations: algorithmic</source>
        <translation>Gleichungen: algorithmisch</translation>
    </message>
    <message>
        <source>Equations: small motion</source>
        <translation>Gleichungen: kleine Schwingungen</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messdaten</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>Schieber</translation>
    </message>
    <message>
        <source>What to present</source>
        <translation>Inhalt der Präsentation</translation>
    </message>
    <message>
        <source>What to present at step %1</source>
        <translation>Inhalt der Präsentation bei Schritt %1</translation>
    </message>
</context>
<context>
    <name>oscilla::Comparisons</name>
    <message>
        <source>A hundred twins</source>
        <translation>Hundert Zwillinge</translation>
    </message>
    <message>
        <source>Keep this run, and draw later ones against it</source>
        <translation>Diesen Lauf behalten und spätere mit ihm vergleichen</translation>
    </message>
    <message>
        <source>Let the linear model move beside the real one, with its curves dashed</source>
        <translation>Das lineare Modell neben dem echten mitlaufen lassen, mit gestrichelten Kurven</translation>
    </message>
    <message>
        <source>Linear ghost</source>
        <translation>Linearisiert</translation>
    </message>
    <message>
        <source>No estimate. %1</source>
        <translation>Keine Schätzung. %1</translation>
    </message>
    <message>
        <source>No linear ghost. %1</source>
        <translation>Kein linearer Schatten. %1</translation>
    </message>
    <message>
        <source>Pin run</source>
        <translation>Lauf merken</translation>
    </message>
    <message>
        <source>Run a hundred twins in place of eight</source>
        <translation>Hundert statt acht Zwillinge laufen lassen</translation>
    </message>
    <message>
        <source>Run twins that start a hair apart, to show chaos</source>
        <translation>Zwillinge mit fast gleichem Start laufen lassen, um Chaos zu zeigen</translation>
    </message>
    <message>
        <source>The ghost is linearised about an unstable pose, so it runs away. The Analysis panel can choose another.</source>
        <translation>Der Schatten ist um eine instabile Lage linearisiert und läuft daher davon. Unter „Analyse“ lässt sich eine andere wählen.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
    </message>
</context>
<context>
    <name>oscilla::DataLink</name>
    <message>
        <source>%1 can be read in more than one way. %2</source>
        <translation>%1 lässt sich auf mehrere Arten lesen. %2</translation>
    </message>
    <message>
        <source>%1 was not read. %2</source>
        <translation>%1 wurde nicht gelesen. %2</translation>
    </message>
    <message>
        <source>Open measurements</source>
        <translation>Messdaten öffnen</translation>
    </message>
    <message>
        <source>Start as measured</source>
        <translation>Start wie gemessen</translation>
    </message>
    <message>
        <source>The measurements are missing: %1 could not be read. Open the file again where it is now; the mapping stays.</source>
        <translation>Die Messdaten fehlen: %1 ließ sich nicht lesen. Öffnen Sie die Datei an ihrem jetzigen Ort erneut; die Zuordnung bleibt erhalten.</translation>
    </message>
    <message>
        <source>The model cannot run yet.</source>
        <translation>Das Modell kann noch nicht laufen.</translation>
    </message>
</context>
<context>
    <name>oscilla::DerivationView</name>
    <message>
        <source>Derivation</source>
        <translation>Herleitung</translation>
    </message>
</context>
<context>
    <name>oscilla::DesignPage</name>
    <message>
        <source>Change the design's signals</source>
        <translation>Signale des Entwurfs ändern</translation>
    </message>
    <message>
        <source>Change the poles</source>
        <translation>Pole ändern</translation>
    </message>
    <message>
        <source>Move a pole</source>
        <translation>Pol verschieben</translation>
    </message>
</context>
<context>
    <name>oscilla::DockLayout</name>
    <message>
        <source>+ Add plot</source>
        <translation>+ Diagramm</translation>
    </message>
    <message>
        <source>Equations</source>
        <translation>Gleichungen</translation>
    </message>
    <message>
        <source>F11 or Esc brings the other panels back.</source>
        <translation>F11 oder Esc holt die anderen Bereiche zurück.</translation>
    </message>
    <message>
        <source>Fill the window with the panel</source>
        <translation>Fenster mit dem Bereich füllen</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>Zum nächsten Bereich</translation>
    </message>
    <message>
        <source>Go to the previous panel</source>
        <translation>Zum vorigen Bereich</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messdaten</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Parameters and selected part</source>
        <translation>Parameter und ausgewähltes Bauteil</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Bauteile</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Selected part</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Span %1 s</source>
        <translation>Spanne %1 s</translation>
    </message>
    <message>
        <source>The stretch of time that the plots show</source>
        <translation>Die Zeitspanne, die die Diagramme zeigen</translation>
    </message>
</context>
<context>
    <name>oscilla::EditActions</name>
    <message>
        <source>%1 contacts were added.</source>
        <translation>%1 Kontakte wurden hinzugefügt.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Make bodies collide</source>
        <translation>Körper kollidieren lassen</translation>
    </message>
    <message>
        <source>Make selected &amp;bodies collide</source>
        <translation>Ausgewählte Körper k&amp;ollidieren lassen</translation>
    </message>
    <message>
        <source>No contact was added. %1</source>
        <translation>Es wurde kein Kontakt hinzugefügt. %1</translation>
    </message>
    <message>
        <source>Nothing was pasted. %1</source>
        <translation>Es wurde nichts eingefügt. %1</translation>
    </message>
    <message>
        <source>One contact was added.</source>
        <translation>Ein Kontakt wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Alles au&amp;swählen</translation>
    </message>
    <message>
        <source>Select &amp;next part</source>
        <translation>&amp;Nächstes Bauteil auswählen</translation>
    </message>
    <message>
        <source>Select pre&amp;vious part</source>
        <translation>&amp;Voriges Bauteil auswählen</translation>
    </message>
</context>
<context>
    <name>oscilla::EquationsPanel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>&amp;Smaller type</source>
        <translation>&amp;Kleinere Schrift</translation>
    </message>
    <message>
        <source>Algorithmic</source>
        <translation>Algorithmisch</translation>
    </message>
    <message>
        <source>Chains, beams, rods and balances, piece by piece</source>
        <translation>Ketten, Balken, Wärmestäbe und Bilanzen, Stück für Stück</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Copy &amp;all as a LaTeX document</source>
        <translation>&amp;Alles als LaTeX-Dokument kopieren</translation>
    </message>
    <message>
        <source>Copy equation as &amp;LaTeX	Ctrl+C</source>
        <translation>Gleichung als &amp;LaTeX kopieren	Strg+C</translation>
    </message>
    <message>
        <source>Copy equation as &amp;text</source>
        <translation>Gleichung als &amp;Text kopieren</translation>
    </message>
    <message>
        <source>Copy equation as a &amp;picture	Ctrl+Shift+C</source>
        <translation>Gleichung als &amp;Bild kopieren	Strg+Umschalt+C</translation>
    </message>
    <message>
        <source>Copy the equation that was last clicked, or all of them</source>
        <translation>Die zuletzt angeklickte Gleichung oder alle kopieren</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Kopieren…</translation>
    </message>
    <message>
        <source>Deriving…</source>
        <translation>Wird hergeleitet…</translation>
    </message>
    <message>
        <source>From the energies</source>
        <translation>Aus den Energien</translation>
    </message>
    <message>
        <source>From the free bodies, with the constraint forces</source>
        <translation>Aus den freigeschnittenen Körpern, mit den Zwangskräften</translation>
    </message>
    <message>
        <source>Hide the last step (Left)</source>
        <translation>Letzten Schritt ausblenden (Pfeil links)</translation>
    </message>
    <message>
        <source>Lagrange II</source>
        <translation>Lagrange II</translation>
    </message>
    <message>
        <source>Lar&amp;ger type</source>
        <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
        <source>Linearised about the equilibrium, with the natural frequencies</source>
        <translation>Um die Ruhelage linearisiert, mit den Eigenfrequenzen</translation>
    </message>
    <message>
        <source>Newton–Euler</source>
        <translation>Newton–Euler</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Put the current numbers in place of the parameters</source>
        <translation>Die aktuellen Zahlenwerte für die Parameter einsetzen</translation>
    </message>
    <message>
        <source>Reveal the next step (Right)</source>
        <translation>Nächsten Schritt aufdecken (Pfeil rechts)</translation>
    </message>
    <message>
        <source>Reveal the steps one at a time</source>
        <translation>Die Schritte einzeln aufdecken</translation>
    </message>
    <message>
        <source>Small motion</source>
        <translation>Kleine Schwingungen</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Schrittweise</translation>
    </message>
</context>
<context>
    <name>oscilla::EquilibriumButton</name>
    <message>
        <source>About %1</source>
        <translation>Um %1</translation>
    </message>
    <message>
        <source>About the steady state</source>
        <translation>Um den stationären Zustand</translation>
    </message>
    <message>
        <source>About the zero pose</source>
        <translation>Um die Nulllage</translation>
    </message>
    <message>
        <source>The equilibrium that these results are about. Click to see it on the canvas.</source>
        <translation>Die Ruhelage, für die diese Ergebnisse gelten. Klicken Sie, um sie auf der Zeichenfläche zu sehen.</translation>
    </message>
    <message>
        <source>the bending line</source>
        <translation>die Biegelinie</translation>
    </message>
</context>
<context>
    <name>oscilla::ExerciseDialog</name>
    <message>
        <source>&amp;Add a question</source>
        <translation>&amp;Frage hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove the exercise</source>
        <translation>Aufgabe e&amp;ntfernen</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>Change the exercise</source>
        <translation>Aufgabe ändern</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Looking for questions that suit the model…</source>
        <translation>Passende Fragen werden gesucht…</translation>
    </message>
    <message>
        <source>Make an exercise</source>
        <translation>Aufgabe erstellen</translation>
    </message>
    <message>
        <source>Parameters that vary</source>
        <translation>Parameter, die variieren</translation>
    </message>
    <message>
        <source>Question %1: %2</source>
        <translation>Frage %1: %2</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Remove the exercise</source>
        <translation>Aufgabe entfernen</translation>
    </message>
    <message>
        <source>T&amp;itle</source>
        <translation>T&amp;itel</translation>
    </message>
    <message>
        <source>The problem. {{m}} stands for the value of m, and formulas are LaTeX between dollar signs.</source>
        <translation>Die Aufgabenstellung. {{m}} steht für den Wert von m, und Formeln sind LaTeX zwischen Dollarzeichen.</translation>
    </message>
    <message>
        <source>Type one of your own</source>
        <translation>Eigene Frage eingeben</translation>
    </message>
</context>
<context>
    <name>oscilla::ExportActions</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>%1 over time</source>
        <translation>%1 über der Zeit</translation>
    </message>
    <message>
        <source>&amp;Keep exporting</source>
        <translation>&amp;Weiter exportieren</translation>
    </message>
    <message>
        <source>&amp;Quit anyway</source>
        <translation>Trotzdem &amp;beenden</translation>
    </message>
    <message>
        <source>An export is still running. Quitting cancels it.</source>
        <translation>Ein Export läuft noch. Beim Beenden wird er abgebrochen.</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Export or copy…</source>
        <translation>Exportieren oder kopieren…</translation>
    </message>
    <message>
        <source>Mend the model first: an export needs one that runs.</source>
        <translation>Korrigieren Sie zuerst das Modell: Ein Export braucht eines, das läuft.</translation>
    </message>
    <message>
        <source>Profile of %1</source>
        <translation>Profil von %1</translation>
    </message>
    <message>
        <source>Space–time map of %1</source>
        <translation>Ort-Zeit-Diagramm von %1</translation>
    </message>
    <message>
        <source>Videos, figures, data, 3D scenes, a web page or a report</source>
        <translation>Videos, Abbildungen, Daten, 3D-Szenen, eine Webseite oder ein Bericht</translation>
    </message>
</context>
<context>
    <name>oscilla::ExportDialog</name>
    <message>
        <source>%1 files (*%2)</source>
        <translation>%1-Dateien (*%2)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>A Jupyter notebook that derives the equations with SymPy, simulates from the model’s start and plots.</source>
        <translation>Ein Jupyter-Notebook, das die Gleichungen mit SymPy herleitet, von den Anfangswerten aus simuliert und Diagramme zeichnet.</translation>
    </message>
    <message>
        <source>A PDF with the sections that are ticked.</source>
        <translation>Ein PDF mit den angekreuzten Abschnitten.</translation>
    </message>
    <message>
        <source>A folder with the report, a video, a web page, figures, LaTeX and the model.</source>
        <translation>Ein Ordner mit dem Bericht, einem Video, einer Webseite, Abbildungen, LaTeX und dem Modell.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled. No file was changed.</source>
        <translation>Abgebrochen. Keine Datei wurde geändert.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>In die Zwischenablage</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Exporting, about %1 min left</source>
        <translation>Export läuft, noch etwa %1 min</translation>
    </message>
    <message>
        <source>Exporting, about %1 s left</source>
        <translation>Export läuft, noch etwa %1 s</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Frames: %1. Length: %2 s.</source>
        <translation>Bilder: %1. Länge: %2 s.</translation>
    </message>
    <message>
        <source>Lecture pack</source>
        <translation>Vorlesungspaket</translation>
    </message>
    <message>
        <source>Name of the folder (*)</source>
        <translation>Name des Ordners (*)</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notebook</translation>
    </message>
    <message>
        <source>One file that works offline, with a scrubber and the equations.</source>
        <translation>Eine einzige Datei, die offline läuft, mit Zeitleiste und Gleichungen.</translation>
    </message>
    <message>
        <source>One file that works offline. It runs the model with its sliders, equations and lesson.</source>
        <translation>Eine einzige Datei, die offline läuft. Sie rechnet das Modell, mit Schiebern, Gleichungen und Lektion.</translation>
    </message>
    <message>
        <source>Replace the existing files of “%1”?</source>
        <translation>Die vorhandenen Dateien von „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Time of the preview</source>
        <translation>Zeitpunkt der Vorschau</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Videos need the program ffmpeg (on Debian: apt install ffmpeg). Numbered PNG frames work without it.</source>
        <translation>Videos brauchen das Programm ffmpeg (unter Debian: apt install ffmpeg). Nummerierte PNG-Bilder gehen auch ohne.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Was exportiert wird</translation>
    </message>
    <message>
        <source>With your pulls and slider moves.</source>
        <translation>Mit Ihren Eingriffen an Körpern und Schiebern.</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>Geschrieben: %1</translation>
    </message>
    <message>
        <source>model</source>
        <translation>modell</translation>
    </message>
</context>
<context>
    <name>oscilla::ExportForm</name>
    <message>
        <source>&amp;Analysis</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Live: students run the model</source>
        <translation>&amp;Live: Studierende rechnen selbst</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Zeit</translation>
    </message>
    <message>
        <source>&amp;With plots</source>
        <translation>Mit Dia&amp;grammen</translation>
    </message>
    <message>
        <source>1080p, 1920 × 1080</source>
        <translation>1080p, 1920 × 1080</translation>
    </message>
    <message>
        <source>4K, 3840 × 2160</source>
        <translation>4K, 3840 × 2160</translation>
    </message>
    <message>
        <source>640 × 360</source>
        <translation>640 × 360</translation>
    </message>
    <message>
        <source>720p, 1280 × 720</source>
        <translation>720p, 1280 × 720</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Bode plot</source>
        <translation>Bode-Diagramm</translation>
    </message>
    <message>
        <source>Equations: Lagrange</source>
        <translation>Gleichungen: Lagrange</translation>
    </message>
    <message>
        <source>Equations: Newton–Euler</source>
        <translation>Gleichungen: Newton–Euler</translation>
    </message>
    <message>
        <source>Equations: chains and rods</source>
        <translation>Gleichungen: Ketten und Wärmestäbe</translation>
    </message>
    <message>
        <source>Equations: small motion</source>
        <translation>Gleichungen: kleine Bewegung</translation>
    </message>
    <message>
        <source>F&amp;rames a second</source>
        <translation>&amp;Bildrate</translation>
    </message>
    <message>
        <source>Free-body diagram</source>
        <translation>Freikörperbild</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>GIF, looping</source>
        <translation>GIF, in Schleife</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>I&amp;nstant</source>
        <translation>Zeit&amp;punkt</translation>
    </message>
    <message>
        <source>I&amp;nstants</source>
        <translation>Zeitpu&amp;nkte</translation>
    </message>
    <message>
        <source>MP4, for slides and browsers</source>
        <translation>MP4, für Folien und Web</translation>
    </message>
    <message>
        <source>Mode shapes</source>
        <translation>Eigenformen</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>Nummerierte PNG-Bilder</translation>
    </message>
    <message>
        <source>Other size</source>
        <translation>Andere Größe</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>PNG</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>Paper column, 85 mm</source>
        <translation>Druckspalte, 85 mm</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Pi&amp;xels</source>
        <translation>Pi&amp;xel</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Poles and zeros</source>
        <translation>Pole und Nullstellen</translation>
    </message>
    <message>
        <source>S&amp;how</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>SVG</source>
        <translation>SVG</translation>
    </message>
    <message>
        <source>Se&amp;micolons and decimal commas</source>
        <translation>&amp;Semikolons und Dezimalkommas</translation>
    </message>
    <message>
        <source>Seconds of the model in one second of playing: below 1 is slow motion, above 1 a time lapse</source>
        <translation>Sekunden des Modells je Sekunde Wiedergabe: unter 1 ist Zeitlupe, über 1 Zeitraffer</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>G&amp;röße</translation>
    </message>
    <message>
        <source>Slide&amp;rs</source>
        <translation>Schiebe&amp;r</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>Folie, 16:9</translation>
    </message>
    <message>
        <source>Square, 1080 × 1080</source>
        <translation>Quadrat, 1080 × 1080</translation>
    </message>
    <message>
        <source>Strobe picture</source>
        <translation>Stroboskopbild</translation>
    </message>
    <message>
        <source>The lesson’s answers</source>
        <translation>Die Antworten der Lektion</translation>
    </message>
    <message>
        <source>The lesson’s steps</source>
        <translation>Die Schritte der Lektion</translation>
    </message>
    <message>
        <source>The model at one instant</source>
        <translation>Das Modell zu einem Zeitpunkt</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Transparent &amp;background</source>
        <translation>Transparenter &amp;Hintergrund</translation>
    </message>
    <message>
        <source>VRML97 (.wrl)</source>
        <translation>VRML97 (.wrl)</translation>
    </message>
    <message>
        <source>WebM</source>
        <translation>WebM</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>With the e&amp;quations</source>
        <translation>Mit G&amp;leichungen</translation>
    </message>
    <message>
        <source>With the t&amp;itle</source>
        <translation>&amp;Mit Titel</translation>
    </message>
    <message>
        <source>Without this, the page plays a recording of your run.</source>
        <translation>Ohne dies spielt die Seite eine Aufzeichnung Ihres Laufs ab.</translation>
    </message>
    <message>
        <source>glTF (.glb)</source>
        <translation>glTF (.glb)</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
</context>
<context>
    <name>oscilla::ExportPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>oscilla::FileController</name>
    <message>
        <source>%1 was changed and cannot be read now, so the model stays as it was. %2</source>
        <translation>%1 wurde geändert und ist nun nicht lesbar; das Modell bleibt, wie es war. %2</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and is reloaded. Undo takes that back.</source>
        <translation>%1 wurde von einem anderen Programm geändert und neu geladen. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and there are unsaved edits here.</source>
        <translation>%1 wurde von einem anderen Programm geändert, und hier gibt es ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>%1 was changed by another program. Replace it with the model here?</source>
        <translation>%1 wurde von einem anderen Programm geändert. Möchten Sie die Datei durch dieses Modell ersetzen?</translation>
    </message>
    <message>
        <source>%1 was deleted or moved. The model is still here, and saving writes it again.</source>
        <translation>%1 wurde gelöscht oder verschoben. Das Modell ist noch da; Speichern legt die Datei neu an.</translation>
    </message>
    <message>
        <source>%1 was not opened.</source>
        <translation>%1 wurde nicht geöffnet.</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>%1 wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1[*] – Oscilla</source>
        <translation>%1[*] – Oscilla</translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation>Datei wurde geändert</translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation>Meine Änderungen behalten</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>Datei laden</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Oscilla models (*.oscilla)</source>
        <translation>Oscilla-Modelle (*.oscilla)</translation>
    </message>
    <message>
        <source>Oscilla models (*.oscilla);;All files (*)</source>
        <translation>Oscilla-Modelle (*.oscilla);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Save the model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>The model has changes that are not saved. Save them?</source>
        <translation>Das Modell hat ungespeicherte Änderungen. Möchten Sie sie speichern?</translation>
    </message>
    <message>
        <source>The model is open without its measurements, %1.</source>
        <translation>Das Modell ist ohne seine Messdaten %1 geöffnet.</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>oscilla::Fitter</name>
    <message>
        <source>Apply the fit</source>
        <translation>Anpassung übernehmen</translation>
    </message>
</context>
<context>
    <name>oscilla::Gallery</name>
    <message>
        <source>Blank canvas</source>
        <translation>Leere Zeichenfläche</translation>
    </message>
    <message>
        <source>Drag masses, springs, links and heat rods together.</source>
        <translation>Setzen Sie Massen, Federn, Stäbe und Wärmestäbe zusammen.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
</context>
<context>
    <name>oscilla::GridTable</name>
    <message>
        <source>%1 from</source>
        <translation>%1 von</translation>
    </message>
    <message>
        <source>%1 step</source>
        <translation>%1 Schritt</translation>
    </message>
    <message>
        <source>%1 to</source>
        <translation>%1 bis</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>The model has no parameters. Type a name into a part’s field to make one.</source>
        <translation>Das Modell hat keine Parameter. Ein Name im Feld eines Bauteils legt einen an.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
</context>
<context>
    <name>oscilla::HandoutBar</name>
    <message>
        <source>%1 files (*%2)</source>
        <translation>%1-Dateien (*%2)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;List of names…</source>
        <translation>Namens&amp;liste…</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>&amp;Startzahl</translation>
    </message>
    <message>
        <source>A text or CSV file with one name or number on each line</source>
        <translation>Eine Text- oder CSV-Datei mit einem Namen oder einer Nummer je Zeile</translation>
    </message>
    <message>
        <source>Cancelled. No file was changed.</source>
        <translation>Abgebrochen. Keine Datei wurde geändert.</translation>
    </message>
    <message>
        <source>Drop the &amp;list</source>
        <translation>&amp;Liste verwerfen</translation>
    </message>
    <message>
        <source>Export the exercise</source>
        <translation>Aufgabe exportieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>List of students</source>
        <translation>Namensliste</translation>
    </message>
    <message>
        <source>Lists (*.txt *.csv *.tsv);;All files (*)</source>
        <translation>Listen (*.txt *.csv *.tsv);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Moodle XML</source>
        <translation>Moodle-XML</translation>
    </message>
    <message>
        <source>PDF sheets, and a separate key</source>
        <translation>PDF-Blätter, Lösungen getrennt</translation>
    </message>
    <message>
        <source>PDF sheets, with the key at the end</source>
        <translation>PDF-Blätter, Lösungen am Ende</translation>
    </message>
    <message>
        <source>Replace the existing file “%1”?</source>
        <translation>Die vorhandene Datei „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>St&amp;udents</source>
        <translation>St&amp;udierende</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>The same seed always gives the same variants. Take another for the next course.</source>
        <translation>Dieselbe Startzahl ergibt immer dieselben Varianten. Nehmen Sie für den nächsten Kurs eine andere.</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>Geschrieben: %1</translation>
    </message>
    <message>
        <source>exercise</source>
        <translation>aufgabe</translation>
    </message>
</context>
<context>
    <name>oscilla::HelpActions</name>
    <message>
        <source>&amp;About Oscilla</source>
        <translation>Über &amp;Oscilla</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>**Add** a part by dragging it from the left, or click it and then the canvas.</source>
        <translation>**Hinzufügen:** Ziehen Sie ein Bauteil von links herein, oder klicken Sie erst darauf und dann auf die Zeichenfläche.</translation>
    </message>
    <message>
        <source>**Drag a body** at t = 0 to set its start, and later to pull it. With Shift, it is moved.</source>
        <translation>**Einen Körper ziehen** setzt bei t = 0 seinen Anfangswert und übt später eine Kraft aus. Mit Umschalt wird er verschoben.</translation>
    </message>
    <message>
        <source>**Drag in a plot** to move through time, and **right-click** a part to plot its signals.</source>
        <translation>**Ziehen im Diagramm** ändert den Zeitpunkt; ein **Rechtsklick** auf ein Bauteil bietet Diagramme seiner Signale an.</translation>
    </message>
    <message>
        <source>**Select** by a click, Shift and a click, or a frame. Handles move, resize and reconnect.</source>
        <translation>**Auswählen** per Klick, Umschalt und Klick oder Rahmen. Die Griffe verschieben, ändern die Größe und verbinden neu.</translation>
    </message>
    <message>
        <source>**Without a mouse**, Tab reaches the parts; the arrow keys carry one, and Enter puts it down.</source>
        <translation>**Ohne Maus** führt Tab zu den Bauteilen; die Pfeiltasten bewegen eines, und die Eingabetaste setzt es ab.</translation>
    </message>
    <message>
        <source>**Zoom** with the wheel, and **pan** with the middle button or Alt and a drag.</source>
        <translation>**Zoomen** mit dem Mausrad, den **Ausschnitt verschieben** mit der mittleren Taste oder mit Alt und Ziehen.</translation>
    </message>
    <message>
        <source>A studio for teaching and studying mechanics, vibrations and control.</source>
        <translation>Ein Studio für Lehre und Studium in Mechanik, Schwingungslehre und Regelungstechnik.</translation>
    </message>
    <message>
        <source>About Oscilla</source>
        <translation>Über Oscilla</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Weitere</translation>
    </message>
    <message>
        <source>It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation>Es ist freie Software unter der GNU General Public License, Version 3 oder später, und kommt ohne Gewährleistung.</translation>
    </message>
    <message>
        <source>It runs on Qt %1, and computes with Boost, Eigen, GiNaC and LAPACK.</source>
        <translation>Es läuft auf Qt %1 und rechnet mit Boost, Eigen, GiNaC und LAPACK.</translation>
    </message>
    <message>
        <source>Mouse and &amp;keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Maus und Tasten</translation>
    </message>
</context>
<context>
    <name>oscilla::Inspector</name>
    <message>
        <source>%1 parts</source>
        <translation>%1 Bauteile</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 „%2“</translation>
    </message>
    <message>
        <source>A formula of signals that can then be plotted.</source>
        <translation>Eine Formel aus Signalen, die sich dann im Diagramm zeigen lässt.</translation>
    </message>
    <message>
        <source>A formula of signals. Clear it to remove the output.</source>
        <translation>Eine Formel aus Signalen. Leeren Sie das Feld, um den Ausgang zu entfernen.</translation>
    </message>
    <message>
        <source>Change the model</source>
        <translation>Modell ändern</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Fallbeschl.</translation>
    </message>
    <message>
        <source>New output</source>
        <translation>Neuer Ausgang</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>Ausgang %1</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Bauteil</translation>
    </message>
    <message>
        <source>The model. Click a part to see its own fields.</source>
        <translation>Das Modell. Ein Klick auf ein Bauteil zeigt dessen Felder.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>gap = q2 - q1</source>
        <translation>abstand = q2 - q1</translation>
    </message>
</context>
<context>
    <name>oscilla::LanguageSwitch</name>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
</context>
<context>
    <name>oscilla::LawCurve</name>
    <message>
        <source>The curve of the law</source>
        <translation>Der Verlauf der Kennlinie</translation>
    </message>
</context>
<context>
    <name>oscilla::LessonController</name>
    <message>
        <source>Add step</source>
        <translation>Neuer Schritt</translation>
    </message>
    <message>
        <source>Delete step</source>
        <translation>Schritt löschen</translation>
    </message>
    <message>
        <source>Edit step</source>
        <translation>Schritt bearbeiten</translation>
    </message>
    <message>
        <source>Move step</source>
        <translation>Schritt verschieben</translation>
    </message>
    <message>
        <source>Step %1 now holds the studio as it is arranged.</source>
        <translation>Schritt %1 enthält nun das Studio, wie es eingerichtet ist.</translation>
    </message>
    <message>
        <source>Update step</source>
        <translation>Schritt aktualisieren</translation>
    </message>
</context>
<context>
    <name>oscilla::LessonPanel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Add step…</source>
        <translation>Schritt &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Delete step</source>
        <translation>Schritt &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Edit step…</source>
        <translation>Schritt &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>&amp;Nächster Schritt</translation>
    </message>
    <message>
        <source>&amp;Update step</source>
        <translation>Schritt &amp;aktualisieren</translation>
    </message>
    <message>
        <source>Add a step that shows the studio as it is arranged now</source>
        <translation>Einen Schritt hinzufügen, der das Studio so zeigt, wie es jetzt eingerichtet ist</translation>
    </message>
    <message>
        <source>Add step</source>
        <translation>+ Schritt</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Let this step show the studio as it is arranged now</source>
        <translation>Diesen Schritt das Studio so zeigen lassen, wie es jetzt eingerichtet ist</translation>
    </message>
    <message>
        <source>More for this step</source>
        <translation>Mehr zu diesem Schritt</translation>
    </message>
    <message>
        <source>Move step &amp;later</source>
        <translation>Schritt nach hin&amp;ten</translation>
    </message>
    <message>
        <source>Move step ea&amp;rlier</source>
        <translation>Schritt nach v&amp;orn</translation>
    </message>
    <message>
        <source>Pre&amp;vious step</source>
        <translation>&amp;Voriger Schritt</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>Lektion beginnen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Steps of the lesson</source>
        <translation>Schritte der Lektion</translation>
    </message>
    <message>
        <source>The model itself</source>
        <translation>Das Modell selbst</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Your changes last until you leave this step. Update keeps them.</source>
        <translation>Ihre Änderungen gelten, bis Sie den Schritt verlassen. „Aktualisieren“ behält sie.</translation>
    </message>
</context>
<context>
    <name>oscilla::LinearPage</name>
    <message>
        <source>Drive at a frequency</source>
        <translation>Mit einer Frequenz anregen</translation>
    </message>
    <message>
        <source>Give the model the chosen motion as its start, and play it</source>
        <translation>Die gewählte Bewegung als Anfangszustand übernehmen und abspielen</translation>
    </message>
    <message>
        <source>Mode shapes</source>
        <translation>Eigenformen</translation>
    </message>
    <message>
        <source>Poles and zeros</source>
        <translation>Pole und Nullstellen</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>gelenkig</translation>
    </message>
</context>
<context>
    <name>oscilla::MainWindow</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>Dia&amp;gramm</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Add a plot:</source>
        <translation>Diagramm hinzufügen:</translation>
    </message>
    <message>
        <source>Choose an example, or start with a blank canvas.</source>
        <translation>Wählen Sie ein Beispiel oder beginnen Sie mit einer leeren Zeichenfläche.</translation>
    </message>
    <message>
        <source>Computing… %1 %</source>
        <translation>Wird berechnet… %1 %</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>No OpenGL 3.3: drawing with QPainter</source>
        <translation>Kein OpenGL 3.3: Es wird mit QPainter gezeichnet</translation>
    </message>
    <message>
        <source>Open &amp;measurements…</source>
        <translation>&amp;Messdaten öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Reset &amp;layout</source>
        <translation>&amp;Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Show its fields</source>
        <translation>Felder anzeigen</translation>
    </message>
    <message>
        <source>This model reaches only %1×</source>
        <translation>Dieses Modell erreicht nur %1×</translation>
    </message>
    <message>
        <source>Time &amp;span</source>
        <translation>&amp;Zeitspanne</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
</context>
<context>
    <name>oscilla::ManualWindow</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>Oscilla's manual</source>
        <translation>Handbuch zu Oscilla (englisch)</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kleinere Schrift</translation>
    </message>
    <message>
        <source>Try fewer words, in English.</source>
        <translation>Suchen Sie nach englischen Wörtern.</translation>
    </message>
</context>
<context>
    <name>oscilla::MeasurementsPanel</name>
    <message>
        <source>%1: %L2 rows.</source>
        <translation>%1: %L2 Zeilen.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Drop a file of measurements on the window, to lay it over the model's curves and fit the parameters to it.
It can be text or CSV from a lab program, a phone, an oscilloscope or an Arduino, an Excel workbook, or a file from MATLAB, LabVIEW, phyphox or CASSY.</source>
        <translation>Ziehen Sie eine Messdatei in das Fenster, um sie über die Kurven des Modells zu legen und die Parameter daran anzupassen.
Möglich sind Text und CSV aus einem Laborprogramm, Smartphone, Oszilloskop oder Arduino, Excel-Arbeitsmappen sowie Dateien aus MATLAB, LabVIEW, phyphox und CASSY.</translation>
    </message>
    <message>
        <source>File ▾</source>
        <translation>Datei ▾</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Wird angepasst…</translation>
    </message>
    <message>
        <source>Mapped: %1.</source>
        <translation>Zugeordnet: %1.</translation>
    </message>
    <message>
        <source>Measurements (*.csv *.txt *.tsv *.dat *.lvm *.log *.xlsx *.xlsm *.xls *.mat *.phyphox *.labx *.zip);;All files (*)</source>
        <translation>Messdaten (*.csv *.txt *.tsv *.dat *.lvm *.log *.xlsx *.xlsm *.xls *.mat *.phyphox *.labx *.zip);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open another…</source>
        <translation>Andere öffnen…</translation>
    </message>
    <message>
        <source>Open measurements</source>
        <translation>Messdaten öffnen</translation>
    </message>
    <message>
        <source>Open measurements…</source>
        <translation>Messdaten öffnen…</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Erneut lesen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Remove from the model</source>
        <translation>Aus dem Modell entfernen</translation>
    </message>
    <message>
        <source>Remove measurements</source>
        <translation>Messdaten entfernen</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Say under Columns what they measure.</source>
        <translation>Geben Sie unter „Spalten“ an, was sie messen.</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>The data leave some values open. The report says which, and what would help.</source>
        <translation>Die Daten lassen einige Werte offen. Der Bericht sagt, welche, und was helfen würde.</translation>
    </message>
    <message>
        <source>The fit holds only if the zero of the data is moved, which Apply will do. The report says how far.</source>
        <translation>Die Anpassung gilt nur mit verschobenem Nullpunkt der Daten; „Übernehmen“ verschiebt ihn. Der Bericht sagt, wie weit.</translation>
    </message>
    <message>
        <source>The fit is done. Apply gives the model these values; the report says how good they are.</source>
        <translation>Die Anpassung ist fertig. „Übernehmen“ gibt dem Modell diese Werte; der Bericht sagt, wie gut sie sind.</translation>
    </message>
    <message>
        <source>The model has the fitted values. The report has the residual and the correlations.</source>
        <translation>Das Modell hat die angepassten Werte. Residuum und Korrelationen stehen im Bericht.</translation>
    </message>
</context>
<context>
    <name>oscilla::ModeAnimation</name>
    <message>
        <source>Start in a mode</source>
        <translation>In einer Eigenform starten</translation>
    </message>
</context>
<context>
    <name>oscilla::PartsPalette</name>
    <message>
        <source>Bodies</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Chains, beams and heat</source>
        <translation>Ketten, Balken und Wärme</translation>
    </message>
    <message>
        <source>Couplings</source>
        <translation>Kopplungen</translation>
    </message>
    <message>
        <source>Loads, drives and control</source>
        <translation>Lasten, Antriebe und Regelung</translation>
    </message>
    <message>
        <source>No part has these words.</source>
        <translation>Kein Bauteil passt zu diesen Wörtern.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the parts</source>
        <translation>Bauteile durchsuchen</translation>
    </message>
    <message>
        <source>Springs and dampers</source>
        <translation>Federn und Dämpfer</translation>
    </message>
    <message>
        <source>Supports and tracks</source>
        <translation>Lager und Führungen</translation>
    </message>
</context>
<context>
    <name>oscilla::PlausibilityBadge</name>
    <message>
        <source>Checks of the run's plausibility</source>
        <translation>Plausibilitätsprüfungen des Laufs</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Zweifelhaft</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Plausible</source>
        <translation>Plausibel</translation>
    </message>
    <message>
        <source>Plausible?</source>
        <translation>Plausibel?</translation>
    </message>
    <message>
        <source>Sensitive</source>
        <translation>Empfindlich</translation>
    </message>
    <message>
        <source>The run on the canvas: %1</source>
        <translation>Der Lauf auf der Zeichenfläche: %1</translation>
    </message>
</context>
<context>
    <name>oscilla::PlotsPanel</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Add plot</source>
        <translation>Diagramm hinzufügen</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Drall</translation>
    </message>
    <message>
        <source>Change plot</source>
        <translation>Diagramm ändern</translation>
    </message>
    <message>
        <source>Energies</source>
        <translation>Energien</translation>
    </message>
    <message>
        <source>Energy balance</source>
        <translation>Energiebilanz</translation>
    </message>
    <message>
        <source>Heat gained</source>
        <translation>Aufgenommene Wärme</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>One signal against another…</source>
        <translation>Ein Signal über einem anderen…</translation>
    </message>
    <message>
        <source>Plot %1</source>
        <translation>Diagramm %1</translation>
    </message>
    <message>
        <source>Plots appear here as soon as something can move. Right-click a part for more.</source>
        <translation>Hier erscheinen Diagramme, sobald sich etwas bewegen kann. Weitere bietet ein Rechtsklick auf ein Bauteil.</translation>
    </message>
    <message>
        <source>Predict first. The plots come with the answer.</source>
        <translation>Erst vorhersagen. Die Diagramme kommen mit der Antwort.</translation>
    </message>
    <message>
        <source>Remove plot</source>
        <translation>Diagramm entfernen</translation>
    </message>
    <message>
        <source>Reset zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Signals over time…</source>
        <translation>Signale über der Zeit…</translation>
    </message>
    <message>
        <source>Signals…</source>
        <translation>Signale…</translation>
    </message>
    <message>
        <source>Time span</source>
        <translation>Zeitspanne</translation>
    </message>
</context>
<context>
    <name>oscilla::Presentation</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Back (Page Up)</source>
        <translation>Zurück (Bild auf)</translation>
    </message>
    <message>
        <source>Back to the studio (Esc)</source>
        <translation>Zurück zum Studio (Esc)</translation>
    </message>
    <message>
        <source>Choose the sliders, plots and equations to present (C)</source>
        <translation>Schieber, Diagramme und Gleichungen für die Präsentation wählen (C)</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>On (Page Down)</source>
        <translation>Weiter (Bild ab)</translation>
    </message>
</context>
<context>
    <name>oscilla::QuestionCard</name>
    <message>
        <source>A formula of parameters and of omega(k), zeta(k) and tau(k) for mode k, rest(x) at the equilibrium, and max(x), min(x), mean(x), rms(x), final(x), settling(x) and amplitude(x) of a run.</source>
        <translation>Eine Formel aus Parametern, aus omega(k), zeta(k) und tau(k) für die Eigenform k, rest(x) in der Ruhelage sowie max(x), min(x), mean(x), rms(x), final(x), settling(x) und amplitude(x) eines Laufs.</translation>
    </message>
    <message>
        <source>Answer, in SI</source>
        <translation>Antwort, in SI</translation>
    </message>
    <message>
        <source>How long the run is that max and the like are taken from</source>
        <translation>Die Dauer des Laufs, aus dem max und die anderen Kennwerte stammen</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Remove this question</source>
        <translation>Diese Frage entfernen</translation>
    </message>
    <message>
        <source>Run, s</source>
        <translation>Lauf, s</translation>
    </message>
    <message>
        <source>The answer is %1 for everyone.</source>
        <translation>Die Antwort ist für alle %1.</translation>
    </message>
    <message>
        <source>The answers run from %1 to %2.</source>
        <translation>Die Antworten reichen von %1 bis %2.</translation>
    </message>
    <message>
        <source>Tolerance, %</source>
        <translation>Toleranz, %</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>What the student is asked</source>
        <translation>Was gefragt wird</translation>
    </message>
</context>
<context>
    <name>oscilla::Recovery</name>
    <message>
        <source>Autosave in %1 does not work, so save your work yourself. %2</source>
        <translation>Die automatische Sicherung in %1 schlägt fehl; speichern Sie Ihre Arbeit selbst. %2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>More after this one: %1.</source>
        <translation>Weitere danach: %1.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Unsaved work on “%1” from %2 was kept when Oscilla ended unexpectedly.</source>
        <translation>Ungespeicherte Arbeit an „%1“ vom %2 wurde gesichert, als Oscilla unerwartet endete.</translation>
    </message>
    <message>
        <source>Unsaved work was kept in %1, but cannot be read. %2</source>
        <translation>Ungespeicherte Arbeit wurde in %1 gesichert, ist aber nicht lesbar. %2</translation>
    </message>
    <message>
        <source>d MMMM yyyy, HH:mm</source>
        <translation>d. MMMM yyyy, HH:mm</translation>
    </message>
</context>
<context>
    <name>oscilla::SettingRow</name>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Constant, step, pulse, sine or sweep</source>
        <translation>Konstante, Sprung, Puls, Sinus oder Gleitsinus</translation>
    </message>
    <message>
        <source>More for %1</source>
        <translation>Mehr zu %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Range and name</source>
        <translation>Bereich und Name</translation>
    </message>
    <message>
        <source>Range and name…</source>
        <translation>Bereich und Name…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Remove, as nothing uses it</source>
        <translation>Entfernen, da nicht verwendet</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Slider from</source>
        <translation>Schieber von</translation>
    </message>
    <message>
        <source>Slider to</source>
        <translation>Schieber bis</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>Wert von %1</translation>
    </message>
    <message>
        <source>as measured</source>
        <translation>wie gemessen</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
</context>
<context>
    <name>oscilla::SettingsList</name>
    <message>
        <source>Each part that you drop brings its sliders along.</source>
        <translation>Jedes Bauteil, das Sie ablegen, bringt seine Schieber mit.</translation>
    </message>
    <message>
        <source>Preloads the model’s springs, so that the pose with all coordinates 0 is its equilibrium.</source>
        <translation>Spannt die Federn des Modells so vor, dass die Lage, in der alle Koordinaten 0 sind, seine Ruhelage ist.</translation>
    </message>
    <message>
        <source>Rests as drawn</source>
        <translation>Ruht wie gezeichnet</translation>
    </message>
    <message>
        <source>There are more. Select a part to see its own.</source>
        <translation>Es gibt weitere. Wählen Sie ein Bauteil aus, um seine zu sehen.</translation>
    </message>
</context>
<context>
    <name>oscilla::SignalPicker</name>
    <message>
        <source>%1   in %2</source>
        <translation>%1   in %2</translation>
    </message>
    <message>
        <source>Choose at least one signal.</source>
        <translation>Wählen Sie mindestens ein Signal.</translation>
    </message>
    <message>
        <source>Choose exactly two signals.</source>
        <translation>Wählen Sie genau zwei Signale.</translation>
    </message>
    <message>
        <source>Click the signals to plot.</source>
        <translation>Klicken Sie die Signale für das Diagramm an.</translation>
    </message>
    <message>
        <source>Click two: %1 to the right, %2 upward.</source>
        <translation>Klicken Sie zwei an: %1 nach rechts, %2 nach oben.</translation>
    </message>
    <message>
        <source>One signal against another</source>
        <translation>Ein Signal über einem anderen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search, or type any cell's name</source>
        <translation>Suchen oder den Namen einer Zelle eingeben</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Signals over time</source>
        <translation>Signale über der Zeit</translation>
    </message>
</context>
<context>
    <name>oscilla::StepDialog</name>
    <message>
        <source>&amp;Play from the start</source>
        <translation>Von Anfang an abs&amp;pielen</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Frage</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>A time in seconds; never if empty</source>
        <translation>Zeit in Sekunden; ohne Angabe nie</translation>
    </message>
    <message>
        <source>A&amp;nswer</source>
        <translation>A&amp;ntwort</translation>
    </message>
    <message>
        <source>Discard what you have entered here?</source>
        <translation>Ihre Eingaben verwerfen?</translation>
    </message>
    <message>
        <source>Formulas are LaTeX: $m \ddot q + c q = 0$</source>
        <translation>Formeln sind LaTeX: $m \ddot q + c q = 0$</translation>
    </message>
    <message>
        <source>It shows after the prediction, with the plots.</source>
        <translation>Sie erscheint nach der Vorhersage, mit den Diagrammen.</translation>
    </message>
    <message>
        <source>Pa&amp;use at</source>
        <translation>Pa&amp;use bei</translation>
    </message>
    <message>
        <source>Step of the lesson</source>
        <translation>Schritt der Lektion</translation>
    </message>
    <message>
        <source>T&amp;itle</source>
        <translation>T&amp;itel</translation>
    </message>
    <message>
        <source>The time of the pause must be a number above 0.</source>
        <translation>Der Zeitpunkt der Pause muss eine Zahl über 0 sein.</translation>
    </message>
    <message>
        <source>With a question, the step waits for a prediction.</source>
        <translation>Mit einer Frage wartet der Schritt auf eine Vorhersage.</translation>
    </message>
</context>
<context>
    <name>oscilla::TeachingController</name>
    <message>
        <source>&amp;Choose what to present…</source>
        <translation>&amp;Inhalt der Präsentation wählen…</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>&amp;Lehre</translation>
    </message>
    <message>
        <source>Choose what to present</source>
        <translation>Inhalt der Präsentation wählen</translation>
    </message>
    <message>
        <source>Edit or hand out the e&amp;xercise…</source>
        <translation>Auf&amp;gabe bearbeiten oder ausgeben…</translation>
    </message>
    <message>
        <source>Fill the screen, with large type for a projector (F5)</source>
        <translation>Vollbild mit großer Schrift für einen Projektor (F5)</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Make an e&amp;xercise…</source>
        <translation>Auf&amp;gabe erstellen…</translation>
    </message>
</context>
<context>
    <name>oscilla::Transport</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Anhalten</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>&amp;Schneller</translation>
    </message>
    <message>
        <source>Model seconds for each second</source>
        <translation>Modellsekunden pro Sekunde</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>Schritt zu&amp;rück</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <translation>t = %1 s</translation>
    </message>
</context>
<context>
    <name>oscilla::ViewActions</name>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Fit view</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;Magnify motion</source>
        <translation>Bewegung über&amp;höhen</translation>
    </message>
    <message>
        <source>&amp;Snap to grid</source>
        <translation>Am Raster &amp;fangen</translation>
    </message>
    <message>
        <source>&amp;Traces</source>
        <translation>&amp;Bahnspuren</translation>
    </message>
    <message>
        <source>&amp;Velocity arrows</source>
        <translation>Geschwindigkeits&amp;pfeile</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Magnify motion</source>
        <translation>Bewegung überhöhen</translation>
    </message>
    <message>
        <source>Net force &amp;arrows</source>
        <translation>Pfeile der &amp;Resultierenden</translation>
    </message>
    <message>
        <source>Only a linear model can be magnified</source>
        <translation>Nur ein lineares Modell lässt sich überhöhen</translation>
    </message>
    <message>
        <source>Show the whole model (F)</source>
        <translation>Das ganze Modell zeigen (F)</translation>
    </message>
    <message>
        <source>To scale</source>
        <translation>Maßstäblich</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
</context>
</TS>
