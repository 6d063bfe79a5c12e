<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Controls</name>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Save as %1</source>
        <translation>Als %1 speichern</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild auswählen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.svg);;All files (*)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.gif *.bmp *.svg);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>LongWork</name>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>%1 was not written.</source>
        <translation>%1 wurde nicht geschrieben.</translation>
    </message>
</context>
<context>
    <name>OwnPicture</name>
    <message>
        <source>Reading the picture…</source>
        <translation>Das Bild wird gelesen…</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>Das Bild konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Part of the picture may be missing.</source>
        <translation>Ein Teil des Bildes fehlt vielleicht.</translation>
    </message>
</context>
<context>
    <name>PresetMenu</name>
    <message>
        <source>Kinds of book</source>
        <translation>Bucharten</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source> pages wide</source>
        <translation> Seiten breit</translation>
    </message>
    <message>
        <source>One page</source>
        <translation>Eine Seite</translation>
    </message>
    <message>
        <source>Spread the maze over several pages, as a poster</source>
        <translation>Das Labyrinth als Poster auf mehrere Seiten verteilen</translation>
    </message>
    <message>
        <source>The maze was not printed.</source>
        <translation>Das Labyrinth wurde nicht gedruckt.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Wird gedruckt…</translation>
    </message>
    <message>
        <source>The book was not printed.</source>
        <translation>Das Buch wurde nicht gedruckt.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
    <message>
        <source>The maze was not copied.</source>
        <translation>Das Labyrinth wurde nicht kopiert.</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Line art</source>
        <translation>Strichzeichnung</translation>
    </message>
    <message>
        <source>Print Anyway</source>
        <translation>Trotzdem drucken</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>A floor to a page</source>
        <translation>Eine Etage pro Seite</translation>
    </message>
    <message>
        <source>Faint lines</source>
        <translation>Hilfslinien</translation>
    </message>
</context>
<context>
    <name>QProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>SolverDialogs</name>
    <message>
        <source>Compare Solvers</source>
        <translation>Löser vergleichen</translation>
    </message>
    <message>
        <source>Two to six solvers race on this maze. One may appear twice, with different options.</source>
        <translation>Zwei bis sechs Löser treten in diesem Labyrinth gegeneinander an. Einer darf mit anderen Optionen doppelt vorkommen.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Add a View</source>
        <translation>Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Find a Counterexample</source>
        <translation>Gegenbeispiel suchen</translation>
    </message>
    <message>
        <source>Looks for a maze on which the claim fails, makes it as small as it can, and opens it as a race against A*.</source>
        <translation>Sucht ein Labyrinth, in dem die Behauptung nicht gilt, verkleinert es so weit wie möglich und öffnet es als Rennen gegen A*.</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Behauptung</translation>
    </message>
    <message>
        <source>Also with mud and water</source>
        <translation>Auch mit Schlamm und Wasser</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Draw, generate, solve and print mazes.</source>
        <translation>Labyrinthe zeichnen, erzeugen, lösen und drucken.</translation>
    </message>
    <message>
        <source>Mazes and books to open.</source>
        <translation>Labyrinthe und Bücher, die geöffnet werden.</translation>
    </message>
</context>
<context>
    <name>mazewright::AlgorithmPanel</name>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
</context>
<context>
    <name>mazewright::ArrangementActions</name>
    <message>
        <source>D&amp;esign</source>
        <translation>Ent&amp;wurf</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>&amp;Vergleich</translation>
    </message>
    <message>
        <source>Generate and draw the maze (F3)</source>
        <translation>Das Labyrinth erzeugen und zeichnen (F3)</translation>
    </message>
    <message>
        <source>Race solvers side by side, or go back to their race (Shift+F7)</source>
        <translation>Löser nebeneinander antreten lassen oder zu ihrem Rennen zurückkehren (Umschalt+F7)</translation>
    </message>
</context>
<context>
    <name>mazewright::BookActions</name>
    <message>
        <source>Rer&amp;oll</source>
        <translation>&amp;Neu würfeln</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Edit &amp;Caption</source>
        <translation>Übers&amp;chrift bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Follow the Section&apos;s Look</source>
        <translation>Dem Aussehen des Abschnitts &amp;folgen</translation>
    </message>
    <message>
        <source>Move E&amp;arlier</source>
        <translation>Nach &amp;vorn</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>Nach &amp;hinten</translation>
    </message>
    <message>
        <source>&amp;Move To…</source>
        <translation>Ver&amp;schieben nach…</translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>A&amp;dd Open Maze</source>
        <translation>&amp;Offenes Labyrinth</translation>
    </message>
    <message>
        <source>Add &amp;Page</source>
        <translation>Se&amp;ite hinzufügen</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Add the maze of another tab, after the selected one</source>
        <translation>Das Labyrinth eines anderen Tabs hinter dem ausgewählten einfügen</translation>
    </message>
    <message>
        <source>Add a page of your own, before the selected one</source>
        <translation>Eine eigene Seite vor der ausgewählten einfügen</translation>
    </message>
    <message>
        <source>No maze is open</source>
        <translation>Kein Labyrinth ist geöffnet</translation>
    </message>
    <message>
        <source>Add Maze</source>
        <translation>Labyrinth hinzufügen</translation>
    </message>
    <message>
        <source>Full-page picture…</source>
        <translation>Ganzseitiges Bild…</translation>
    </message>
    <message>
        <source>Add Page</source>
        <translation>Seite hinzufügen</translation>
    </message>
    <message>
        <source>Edit Caption</source>
        <translation>Überschrift bearbeiten</translation>
    </message>
    <message>
        <source>Change Look</source>
        <translation>Aussehen ändern</translation>
    </message>
    <message>
        <source>Move Maze</source>
        <translation>Labyrinth verschieben</translation>
    </message>
    <message>
        <source>Move Page</source>
        <translation>Seite verschieben</translation>
    </message>
    <message>
        <source>Make it maze number:</source>
        <translation>Neue Nummer des Labyrinths:</translation>
    </message>
    <message>
        <source>Make it page number:</source>
        <translation>Neue Seitennummer:</translation>
    </message>
    <message>
        <source>Remove Maze</source>
        <translation>Labyrinth entfernen</translation>
    </message>
    <message>
        <source>Remove Page</source>
        <translation>Seite entfernen</translation>
    </message>
    <message>
        <source>Click a maze first</source>
        <translation>Klicken Sie zuerst auf ein Labyrinth</translation>
    </message>
    <message>
        <source>Click a maze or a page of your own first</source>
        <translation>Klicken Sie zuerst auf ein Labyrinth oder eine eigene Seite</translation>
    </message>
    <message>
        <source>This maze belongs to no section</source>
        <translation>Dieses Labyrinth gehört zu keinem Abschnitt</translation>
    </message>
    <message>
        <source>Otherwise the maze keeps its look when that of its section changes</source>
        <translation>Sonst behält das Labyrinth sein Aussehen, wenn sich das seines Abschnitts ändert</translation>
    </message>
</context>
<context>
    <name>mazewright::BookDocument</name>
    <message>
        <source>Untitled Book</source>
        <translation>Unbenanntes Buch</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>mazewright::BookExportActions</name>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>PDF &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Export Each Page as %1…</source>
        <translation>Jede Seite als %1 exportieren…</translation>
    </message>
    <message>
        <source>Export Each Maze as %1…</source>
        <translation>Jedes Labyrinth als %1 exportieren…</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
    <message>
        <source>page</source>
        <translation>seite</translation>
    </message>
    <message>
        <source>maze</source>
        <translation>labyrinth</translation>
    </message>
    <message numerus="yes">
        <source>This would replace %n file(s), starting with %1.</source>
        <translation>
            <numerusform>Das würde %n Datei ersetzen: %1.</numerusform>
            <numerusform>Das würde %n Dateien ersetzen, als erste %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Writing the files…</source>
        <translation>Dateien werden geschrieben…</translation>
    </message>
    <message>
        <source>No file was written.</source>
        <translation>Es wurde keine Datei geschrieben.</translation>
    </message>
    <message>
        <source>Exported the files to %1.</source>
        <translation>Die Dateien wurden nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Export &amp;Cover…</source>
        <translation>Umschla&amp;g exportieren…</translation>
    </message>
    <message>
        <source>%1 cover</source>
        <translation>%1 Umschlag</translation>
    </message>
</context>
<context>
    <name>mazewright::BookMazeDocument</name>
    <message>
        <source>Removed maze of %1</source>
        <translation>Entferntes Labyrinth aus %1</translation>
    </message>
    <message>
        <source>Maze %1 of %2</source>
        <translation>Labyrinth %1 aus %2</translation>
    </message>
    <message>
        <source>Edit Maze</source>
        <translation>Labyrinth bearbeiten</translation>
    </message>
    <message>
        <source>Change in the Book</source>
        <translation>Änderung im Buch</translation>
    </message>
</context>
<context>
    <name>mazewright::BookPanel</name>
    <message>
        <source>Making mazes…</source>
        <translation>Labyrinthe werden erzeugt…</translation>
    </message>
    <message>
        <source>The book was left as it was.</source>
        <translation>Das Buch blieb unverändert.</translation>
    </message>
</context>
<context>
    <name>mazewright::BookTab</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>&amp;Cover</source>
        <translation>&amp;Umschlag</translation>
    </message>
    <message>
        <source>Lay out the back, the spine and the front (F4)</source>
        <translation>Rückseite, Rücken und Vorderseite gestalten (F4)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Ins Fenster &amp;einpassen</translation>
    </message>
    <message>
        <source>All Pages</source>
        <translation>Alle Seiten</translation>
    </message>
</context>
<context>
    <name>mazewright::CellMenu</name>
    <message>
        <source>&amp;Start here</source>
        <translation>&amp;Start hier</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Start verschieben</translation>
    </message>
    <message>
        <source>&amp;Goal here</source>
        <translation>&amp;Ziel hier</translation>
    </message>
    <message>
        <source>Move Goal</source>
        <translation>Ziel verschieben</translation>
    </message>
    <message>
        <source>&amp;Remove this goal</source>
        <translation>&amp;Dieses Ziel entfernen</translation>
    </message>
    <message>
        <source>Remove Goal</source>
        <translation>Ziel entfernen</translation>
    </message>
    <message>
        <source>&amp;Another goal here</source>
        <translation>&amp;Weiteres Ziel hier</translation>
    </message>
    <message>
        <source>Add Goal</source>
        <translation>Ziel hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Distances from here</source>
        <translation>&amp;Entfernungen von hier</translation>
    </message>
    <message>
        <source>&amp;Hide distances</source>
        <translation>Entfernungen &amp;ausblenden</translation>
    </message>
    <message>
        <source>Run &amp;until this cell is taken</source>
        <translation>&amp;Bis zu dieser Zelle laufen</translation>
    </message>
</context>
<context>
    <name>mazewright::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
</context>
<context>
    <name>mazewright::CheckList</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
</context>
<context>
    <name>mazewright::CodePanel</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>%1 × %2 tiles</source>
        <translation>%1 × %2 Kacheln</translation>
    </message>
    <message>
        <source>%1 × %2 tiles. Copy takes more than is shown.</source>
        <translation>%1 × %2 Kacheln. Kopiert wird mehr als angezeigt.</translation>
    </message>
    <message>
        <source>Writing the array…</source>
        <translation>Array wird geschrieben…</translation>
    </message>
    <message>
        <source>The array was not copied.</source>
        <translation>Das Array wurde nicht kopiert.</translation>
    </message>
    <message>
        <source>Copied the array.</source>
        <translation>Das Array wurde kopiert.</translation>
    </message>
</context>
<context>
    <name>mazewright::CommandFinder</name>
    <message>
        <source>Find a Command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Type a part of its name</source>
        <translation>Einen Teil des Namens eingeben</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>No command has that name here. The manual (F1) can be searched too.</source>
        <translation>Hier heißt kein Befehl so. Auch das Handbuch (F1) lässt sich durchsuchen.</translation>
    </message>
</context>
<context>
    <name>mazewright::CornerPicker</name>
    <message>
        <source>The picture as it is</source>
        <translation>Das Bild, wie es ist</translation>
    </message>
    <message>
        <source>Drag the four corners onto those of the maze. With the keyboard, Space picks a corner and the arrow keys move it.</source>
        <translation>Ziehen Sie die vier Ecken auf die des Labyrinths. Mit der Tastatur wählt die Leertaste eine Ecke, und die Pfeiltasten bewegen sie.</translation>
    </message>
</context>
<context>
    <name>mazewright::DesignActions</name>
    <message>
        <source>&amp;Hidden Picture…</source>
        <translation>&amp;Verstecktes Bild…</translation>
    </message>
    <message>
        <source>&amp;Clear Drawn Solution</source>
        <translation>&amp;Gezeichnete Lösung löschen</translation>
    </message>
    <message>
        <source>Unlock &amp;All</source>
        <translation>A&amp;lle entsperren</translation>
    </message>
    <message>
        <source>Drawn Solution and &amp;Locks</source>
        <translation>Gezeichnete Lösung &amp;und Sperren</translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation>Sy&amp;mmetrie links und rechts</translation>
    </message>
    <message>
        <source>Mirror T&amp;op and Bottom</source>
        <translation>Symmetrie &amp;oben und unten</translation>
    </message>
    <message>
        <source>&amp;Join Regions</source>
        <translation>&amp;Bereiche verbinden</translation>
    </message>
    <message>
        <source>Make &amp;Perfect</source>
        <translation>&amp;Perfekt machen</translation>
    </message>
    <message>
        <source>Hidden Picture…</source>
        <translation>Verstecktes Bild…</translation>
    </message>
    <message>
        <source>Make a square maze whose solution fills in a shape or a word</source>
        <translation>Ein quadratisches Labyrinth erzeugen, dessen Lösung eine Form oder ein Wort ausfüllt</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Clear Drawn Solution</source>
        <translation>Gezeichnete Lösung löschen</translation>
    </message>
    <message>
        <source>Unlock All</source>
        <translation>Alle entsperren</translation>
    </message>
    <message>
        <source>Join Regions</source>
        <translation>Bereiche verbinden</translation>
    </message>
    <message>
        <source>Make Perfect</source>
        <translation>Perfekt machen</translation>
    </message>
    <message>
        <source>Hide a Picture</source>
        <translation>Bild verstecken</translation>
    </message>
    <message>
        <source>Repairing…</source>
        <translation>Wird repariert…</translation>
    </message>
    <message>
        <source>The maze was left as it was.</source>
        <translation>Das Labyrinth blieb unverändert.</translation>
    </message>
    <message>
        <source>No solution is drawn.</source>
        <translation>Es ist keine Lösung gezeichnet.</translation>
    </message>
    <message>
        <source>Let Generate choose the solution again. The maze stays as it is.</source>
        <translation>Die Lösung wieder dem Generator überlassen. Das Labyrinth bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>No cell is locked.</source>
        <translation>Keine Zelle ist gesperrt.</translation>
    </message>
    <message>
        <source>Let the generators change every cell again</source>
        <translation>Die Generatoren wieder jede Zelle ändern lassen</translation>
    </message>
    <message>
        <source>What you draw is also drawn on the other side</source>
        <translation>Was Sie zeichnen, erscheint auch auf der anderen Seite</translation>
    </message>
    <message>
        <source>Every cell can be reached.</source>
        <translation>Jede Zelle ist erreichbar.</translation>
    </message>
    <message>
        <source>Open the fewest walls that make every cell reachable</source>
        <translation>Möglichst wenige Wände öffnen, sodass jede Zelle erreichbar ist</translation>
    </message>
    <message>
        <source>The maze is perfect.</source>
        <translation>Das Labyrinth ist perfekt.</translation>
    </message>
    <message>
        <source>Change the fewest walls that leave one way between any two cells</source>
        <translation>Möglichst wenige Wände ändern, sodass zwischen je zwei Zellen genau ein Weg bleibt</translation>
    </message>
    <message>
        <source>Join Regions</source>
        <comment>on a narrow button</comment>
        <translation>Verbinden</translation>
    </message>
</context>
<context>
    <name>mazewright::DesignPanel</name>
    <message>
        <source>Generate keeps the drawn solution.</source>
        <translation>Beim Erzeugen bleibt die gezeichnete Lösung erhalten.</translation>
    </message>
    <message>
        <source>Generate keeps the locked cells.</source>
        <translation>Beim Erzeugen bleiben die gesperrten Zellen erhalten.</translation>
    </message>
    <message>
        <source>Generate keeps the drawn solution and the locked cells.</source>
        <translation>Beim Erzeugen bleiben die gezeichnete Lösung und die gesperrten Zellen erhalten.</translation>
    </message>
    <message>
        <source>How many doors the Room tool gives the next room</source>
        <translation>Wie viele Türen das Raumwerkzeug dem nächsten Raum gibt</translation>
    </message>
    <message>
        <source>Room tool</source>
        <translation>Raumwerkzeug</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Türen</translation>
    </message>
</context>
<context>
    <name>mazewright::DialogPrompts</name>
    <message>
        <source>The file of %1 has been deleted or moved. Save it again?</source>
        <translation>Die Datei von %1 wurde gelöscht oder verschoben. Erneut speichern?</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Sollen die Änderungen an %1 gespeichert werden?</translation>
    </message>
    <message>
        <source>Mazewright book</source>
        <translation>Mazewright-Buch</translation>
    </message>
    <message>
        <source>%1 was not written.</source>
        <translation>%1 wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>Save writes a .%1 file, which holds everything. For other formats, use File &gt; Export.</source>
        <translation>Speichern schreibt eine .%1-Datei, die alles enthält. Für andere Formate gibt es Datei &gt; Exportieren.</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving here would replace its changes.</source>
        <translation>Ein anderes Programm hat %1 geändert. Speichern würde diese Änderungen ersetzen.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes here. Undo takes back a reload.</source>
        <translation>Ein anderes Programm hat %1 geändert, und Sie haben hier ungespeicherte Änderungen. Neu laden lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
</context>
<context>
    <name>mazewright::DockLayout</name>
    <message>
        <source>Reset Doc&amp;ks</source>
        <translation>&amp;Fensterlayout zurücksetzen</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Buch</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Skizze</translation>
    </message>
    <message>
        <source>Paper and Theme</source>
        <translation>Papier und Motiv</translation>
    </message>
</context>
<context>
    <name>mazewright::DocumentFile</name>
    <message>
        <source>Your changes are not safe from a crash: %1.</source>
        <translation>Ihre Änderungen sind nicht vor einem Absturz geschützt: %1.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>%1 wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 was not written.</source>
        <translation>%1 wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 wurde gespeichert.</translation>
    </message>
    <message>
        <source>%1 has changed, and could not be read again.</source>
        <translation>%1 wurde geändert und ließ sich nicht neu lesen.</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program changed.</source>
        <translation>%1 wurde von einem anderen Programm geändert und neu geladen.</translation>
    </message>
    <message>
        <source>It is open in another tab. Close that first, or choose another name.</source>
        <translation>Die Datei ist in einem anderen Tab geöffnet. Schließen Sie diesen zuerst, oder wählen Sie einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>mazewright::DocumentManager</name>
    <message>
        <source>Saved the maze into its book, which has no file yet.</source>
        <translation>Das Labyrinth ist in seinem Buch gespeichert, das noch keine Datei hat.</translation>
    </message>
</context>
<context>
    <name>mazewright::EditActions</name>
    <message>
        <source>Re&amp;size</source>
        <translation>&amp;Größe ändern</translation>
    </message>
    <message>
        <source>Make &amp;Empty</source>
        <translation>Alle Wän&amp;de entfernen</translation>
    </message>
    <message>
        <source>Make &amp;Full</source>
        <translation>Alle Wände se&amp;tzen</translation>
    </message>
    <message>
        <source>&amp;Outline…</source>
        <translation>&amp;Umriss…</translation>
    </message>
    <message>
        <source>&amp;Bridge Separate Pieces</source>
        <translation>Getrennte Teile &amp;verbinden</translation>
    </message>
    <message>
        <source>Re&amp;move Outline</source>
        <translation>Umri&amp;ss entfernen</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Start again on this grid with no walls</source>
        <translation>Auf diesem Raster ohne Wände neu beginnen</translation>
    </message>
    <message>
        <source>Outline…</source>
        <translation>Umriss…</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Start again on this grid with every wall</source>
        <translation>Auf diesem Raster mit allen Wänden neu beginnen</translation>
    </message>
    <message>
        <source>Make Empty</source>
        <translation>Alle Wände entfernen</translation>
    </message>
    <message>
        <source>Make Full</source>
        <translation>Alle Wände setzen</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Umwandeln</translation>
    </message>
    <message>
        <source>Bridge Pieces</source>
        <translation>Teile verbinden</translation>
    </message>
    <message>
        <source>Remove Outline</source>
        <translation>Umriss entfernen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird bearbeitet…</translation>
    </message>
    <message>
        <source>The maze was left as it was.</source>
        <translation>Das Labyrinth blieb unverändert.</translation>
    </message>
    <message>
        <source>Set Outline</source>
        <translation>Umriss festlegen</translation>
    </message>
    <message>
        <source>Place Start and Goal</source>
        <translation>Start und Ziel setzen</translation>
    </message>
    <message>
        <source>Resizing keeps the kind of grid. For another kind, use Generate, Empty or Full.</source>
        <translation>Beim Ändern der Größe bleibt die Rasterart erhalten. Für eine andere Art wählen Sie „Erzeugen“, „Leer“ oder „Voll“.</translation>
    </message>
    <message>
        <source>Set another size first.</source>
        <translation>Stellen Sie zuerst eine andere Größe ein.</translation>
    </message>
    <message>
        <source>Change the size and keep what was drawn</source>
        <translation>Die Größe ändern und das Gezeichnete behalten</translation>
    </message>
    <message>
        <source>The maze has no outline.</source>
        <translation>Das Labyrinth hat keinen Umriss.</translation>
    </message>
    <message>
        <source>Join the pieces of the outline with short runs of cells</source>
        <translation>Die Teile des Umrisses durch kurze Zellenreihen verbinden</translation>
    </message>
    <message>
        <source>Use the whole grid again</source>
        <translation>Wieder das ganze Raster verwenden</translation>
    </message>
    <message>
        <source>To Walls</source>
        <translation>In Wände</translation>
    </message>
    <message>
        <source>To Blocks</source>
        <translation>In Blöcke</translation>
    </message>
    <message>
        <source>The same maze, with whole cells as walls or with thin ones</source>
        <translation>Dasselbe Labyrinth, mit ganzen Zellen als Wänden oder mit dünnen Wänden</translation>
    </message>
    <message>
        <source>Place Start and &amp;Goal</source>
        <translation>Start und &amp;Ziel setzen</translation>
    </message>
    <message>
        <source>Con&amp;vert to Thin Walls</source>
        <translation>&amp;In dünne Wände umwandeln</translation>
    </message>
    <message>
        <source>Con&amp;vert to Blocks</source>
        <translation>&amp;In Blöcke umwandeln</translation>
    </message>
    <message>
        <source>Fit the maze into a shape, a text or a drawing</source>
        <translation>Das Labyrinth in eine Form, einen Text oder eine Zeichnung einpassen</translation>
    </message>
    <message>
        <source>Photo…</source>
        <translation>Foto…</translation>
    </message>
    <message>
        <source>Make the walls heavy where a photograph is dark</source>
        <translation>Die Wände dort dicker machen, wo ein Foto dunkel ist</translation>
    </message>
    <message>
        <source>Remove Photograph</source>
        <translation>Fotografie entfernen</translation>
    </message>
    <message>
        <source>Set Photograph</source>
        <translation>Fotografie festlegen</translation>
    </message>
    <message>
        <source>Cells that are cut to a shape cannot be kept at another size. Use Generate, Empty or Full.</source>
        <translation>Zugeschnittene Zellen bleiben bei anderer Größe nicht erhalten. Verwenden Sie Erzeugen, Leer oder Voll.</translation>
    </message>
    <message>
        <source>The pieces of a fitted outline are bridged in the Outline dialog.</source>
        <translation>Die Teile eines eingepassten Umrisses werden im Dialog Umriss verbunden.</translation>
    </message>
    <message>
        <source>Make a new maze on the whole grid</source>
        <translation>Ein neues Labyrinth auf dem ganzen Raster erzeugen</translation>
    </message>
    <message>
        <source>The maze has no photograph.</source>
        <translation>Das Labyrinth hat keine Fotografie.</translation>
    </message>
    <message>
        <source>Give all walls the same weight again</source>
        <translation>Alle Wände wieder gleich dick machen</translation>
    </message>
    <message>
        <source>Photograph…</source>
        <translation>Foto…</translation>
    </message>
</context>
<context>
    <name>mazewright::ExportActions</name>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export as &amp;Code</source>
        <translation>Als &amp;Code exportieren</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Cop&amp;y as Picture</source>
        <translation>Als &amp;Bild kopieren</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Show the maze as an array to paste into a game</source>
        <translation>Das Labyrinth als Array zum Einfügen in ein Spiel anzeigen</translation>
    </message>
    <message>
        <source>Copied the maze as a picture.</source>
        <translation>Das Labyrinth wurde als Bild kopiert.</translation>
    </message>
    <message>
        <source>Export as %1</source>
        <translation>Als %1 exportieren</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
    <message>
        <source>Copied the run as a picture.</source>
        <translation>Der Lauf wurde als Bild kopiert.</translation>
    </message>
    <message>
        <source>Write a PDF, SVG or PNG, an STL or DXF to make, or a level for a game (Ctrl+E)</source>
        <translation>Als PDF, SVG oder PNG, als STL oder DXF zum Fertigen oder als Level für ein Spiel schreiben (Strg+E)</translation>
    </message>
</context>
<context>
    <name>mazewright::ExportDialog</name>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> Pixel</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> dpi</translation>
    </message>
    <message>
        <source> pages wide</source>
        <translation> Seiten breit</translation>
    </message>
    <message>
        <source>Solution on a second page</source>
        <translation>Lösung auf einer zweiten Seite</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Only the walls, black on white</source>
        <translation>Nur die Wände, schwarz auf weiß</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Show as Code</source>
        <translation>Als Code zeigen</translation>
    </message>
    <message>
        <source>An array to copy into a game, which follows your edits</source>
        <translation>Ein Array zum Kopieren in ein Spiel, das Ihren Änderungen folgt</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>A3</source>
        <translation>A3</translation>
    </message>
    <message>
        <source>A5</source>
        <translation>A5</translation>
    </message>
    <message>
        <source>Best fit</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Querformat</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>No, one page</source>
        <translation>Nein, eine Seite</translation>
    </message>
    <message>
        <source>Bare strokes for a pen plotter or a cutter, each once and in a short order</source>
        <translation>Bloße Striche für Stift- oder Schneidplotter, jeder einmal und mit kurzen Leerwegen</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Poster</translation>
    </message>
    <message>
        <source>Cells print about %L1 mm wide.</source>
        <translation>Die Zellen werden etwa %L1 mm breit gedruckt.</translation>
    </message>
    <message>
        <source>Faint lines between the cells</source>
        <translation>Blasse Linien zwischen den Zellen</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Line art, for black ink</source>
        <translation>Strichzeichnung, für schwarze Tinte</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Transparenter Hintergrund</translation>
    </message>
    <message>
        <source>Each floor on a page of its own</source>
        <translation>Jede Etage auf einer eigenen Seite</translation>
    </message>
    <message>
        <source>To print or show</source>
        <translation>Zum Drucken oder Zeigen</translation>
    </message>
    <message>
        <source>To cut or 3D-print</source>
        <translation>Zum Schneiden oder 3D-Drucken</translation>
    </message>
    <message>
        <source>For games</source>
        <translation>Für Spiele</translation>
    </message>
    <message>
        <source>For other programs</source>
        <translation>Für andere Programme</translation>
    </message>
    <message>
        <source>SVG outlines, for a laser cutter</source>
        <translation>SVG-Konturen für einen Laserschneider</translation>
    </message>
    <message>
        <source>Plotter or cutter</source>
        <translation>Plotter oder Schneider</translation>
    </message>
    <message>
        <source>% of a cell</source>
        <translation>% einer Zelle</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>Wandstärke</translation>
    </message>
</context>
<context>
    <name>mazewright::ExportPreview</name>
    <message>
        <source>What the file will hold</source>
        <translation>Was die Datei enthalten wird</translation>
    </message>
    <message>
        <source>The model is %1 mm, with walls %L2 mm thick. The largest ball that fits is %L3 mm.</source>
        <translation>Das Modell misst %1 mm, mit %L2 mm dicken Wänden. Die größte Kugel, die hindurchpasst, misst %L3 mm.</translation>
    </message>
</context>
<context>
    <name>mazewright::FileActions</name>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>New &amp;Book</source>
        <translation>Neues Buc&amp;h</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Paste as Ne&amp;w Maze</source>
        <translation>Als neues Lab&amp;yrinth einfügen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>Sch&amp;ließen</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Buch</translation>
    </message>
    <message>
        <source>Make worksheets or a puzzle book</source>
        <translation>Arbeitsblätter oder ein Rätselbuch erstellen</translation>
    </message>
    <message>
        <source>Open a picture or a grid of tiles, and say how to read it</source>
        <translation>Ein Bild oder ein Kachelraster öffnen und angeben, wie es zu lesen ist</translation>
    </message>
    <message>
        <source>Open the text, array, picture or file on the clipboard</source>
        <translation>Text, Array, Bild oder Datei aus der Zwischenablage öffnen</translation>
    </message>
    <message>
        <source>Save As</source>
        <comment>on a narrow button</comment>
        <translation>Unter…</translation>
    </message>
    <message>
        <source>Making the grid…</source>
        <translation>Raster wird erstellt…</translation>
    </message>
    <message>
        <source>The maze could not be made.</source>
        <translation>Das Labyrinth konnte nicht erstellt werden.</translation>
    </message>
    <message>
        <source>Making mazes…</source>
        <translation>Labyrinthe werden erzeugt…</translation>
    </message>
    <message>
        <source>The book could not be made.</source>
        <translation>Das Buch konnte nicht erstellt werden.</translation>
    </message>
    <message>
        <source>Mazes and books (%1);;All files (*)</source>
        <translation>Labyrinthe und Bücher (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The clipboard holds no text, picture or single file.</source>
        <translation>Die Zwischenablage enthält weder Text noch ein Bild oder eine einzelne Datei.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1 konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Opened %1. %2</source>
        <translation>%1 wurde geöffnet. %2</translation>
    </message>
    <message>
        <source>What should become of %1?</source>
        <translation>Was soll aus %1 werden?</translation>
    </message>
    <message>
        <source>A Maze Inside It</source>
        <translation>Ein Labyrinth darin</translation>
    </message>
    <message>
        <source>A Photograph Maze</source>
        <translation>Ein Fotolabyrinth</translation>
    </message>
    <message>
        <source>Read a Maze from It</source>
        <translation>Ein Labyrinth daraus lesen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>mazewright::FilePanel</name>
    <message>
        <source>Printed above the maze</source>
        <translation>Steht über dem Labyrinth</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Change Title</source>
        <translation>Titel ändern</translation>
    </message>
</context>
<context>
    <name>mazewright::Game</name>
    <message>
        <source>Give the maze a start to play it.</source>
        <translation>Geben Sie dem Labyrinth einen Start, um es zu spielen.</translation>
    </message>
    <message>
        <source>Moves %L1</source>
        <translation>Züge %L1</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>Zeit %1</translation>
    </message>
    <message>
        <source>This maze has no solution</source>
        <translation>Dieses Labyrinth hat keine Lösung</translation>
    </message>
    <message>
        <source>Best possible %L1</source>
        <translation>Bestmöglich %L1</translation>
    </message>
    <message>
        <source>Solved without a wasted move!</source>
        <translation>Gelöst, ohne einen Zug zu viel!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>Drag from the start, or use the arrow keys</source>
        <translation>Ziehen Sie vom Start aus, oder verwenden Sie die Pfeiltasten</translation>
    </message>
    <message>
        <source>Cost %L1</source>
        <translation>Kosten %L1</translation>
    </message>
    <message>
        <source>Least possible cost %L1</source>
        <translation>Geringste mögliche Kosten %L1</translation>
    </message>
    <message>
        <source>Click the same letter, or press Enter</source>
        <translation>Klicken Sie auf denselben Buchstaben oder drücken Sie Enter</translation>
    </message>
</context>
<context>
    <name>mazewright::Generation</name>
    <message>
        <source>This is a large maze. Run &gt; Finish at Once skips the animation.</source>
        <translation>Dieses Labyrinth ist groß. Ausführen &gt; Sofort fertigstellen überspringt die Animation.</translation>
    </message>
    <message>
        <source>Regenerate Selection</source>
        <translation>Auswahl neu erzeugen</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>The drawn solution and the locks do not carry over to this grid. Undo brings them back.</source>
        <translation>Die gezeichnete Lösung und die Sperren lassen sich nicht auf dieses Raster übertragen. Rückgängig holt sie zurück.</translation>
    </message>
</context>
<context>
    <name>mazewright::GeneratorLane</name>
    <message>
        <source>A colour for each set</source>
        <translation>Eine Farbe je Menge</translation>
    </message>
    <message>
        <source>The maze is done.</source>
        <translation>Das Labyrinth ist fertig.</translation>
    </message>
</context>
<context>
    <name>mazewright::GeneratorPanel</name>
    <message>
        <source>Keep</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Where they are</source>
        <translation>Wo sie sind</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same seed and settings always give the same maze</source>
        <translation>Derselbe Startwert ergibt mit denselben Einstellungen immer dasselbe Labyrinth</translation>
    </message>
    <message>
        <source>Use this seed for the next maze, instead of a fresh one</source>
        <translation>Für das nächste Labyrinth diesen Startwert statt eines neuen verwenden</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Upright page</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>Page on its side</source>
        <translation>Querformat</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Wide, 3 to 2</source>
        <translation>Breit, 3 zu 2</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>The outline decides the shape</source>
        <translation>Der Umriss bestimmt die Form</translation>
    </message>
    <message>
        <source>The proportions of the size that the level picks</source>
        <translation>Das Seitenverhältnis der Größe, die die Stufe wählt</translation>
    </message>
    <message>
        <source>Ask for a difficulty</source>
        <translation>Eine Schwierigkeit verlangen</translation>
    </message>
    <message>
        <source>Draws plain mazes by lot until one is of the level</source>
        <translation>Lost gewöhnliche Labyrinthe aus, bis eines die Stufe hat</translation>
    </message>
    <message>
        <source>Size by level</source>
        <translation>Größe nach Stufe</translation>
    </message>
    <message>
        <source>Algorithm by level</source>
        <translation>Algorithmus nach Stufe</translation>
    </message>
</context>
<context>
    <name>mazewright::GeneratorRaceDialog</name>
    <message>
        <source>Compare Generators</source>
        <translation>Generatoren vergleichen</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>&amp;Vorführen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>Generators</source>
        <translation>Generatoren</translation>
    </message>
    <message>
        <source>Only the first six that are ticked take part.</source>
        <translation>Nur die ersten sechs angekreuzten nehmen teil.</translation>
    </message>
    <message>
        <source>Tick up to six. The grid and the seed are those of the docks.</source>
        <translation>Bis zu sechs ankreuzen. Gitter und Startwert sind die der Docks.</translation>
    </message>
    <message>
        <source>Generators race on up to %L1 cells. Choose a smaller grid.</source>
        <translation>Generatoren laufen auf bis zu %L1 Zellen um die Wette. Wählen Sie ein kleineres Gitter.</translation>
    </message>
    <message>
        <source>Laying out the grid…</source>
        <translation>Gitter wird angelegt…</translation>
    </message>
    <message>
        <source>The comparison could not be run.</source>
        <translation>Der Vergleich konnte nicht ausgeführt werden.</translation>
    </message>
    <message>
        <source>generators</source>
        <translation>generatoren</translation>
    </message>
</context>
<context>
    <name>mazewright::GradingDialog</name>
    <message>
        <source>Grade</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Grade Solvers</source>
        <translation>Löser bewerten</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Export %1…</source>
        <translation>%1 exportieren…</translation>
    </message>
    <message>
        <source>Each solver runs on each maze, on every core. A program is listed once you have added it.</source>
        <translation>Jeder Löser läuft in jedem Labyrinth, auf allen Kernen. Ein Programm erscheint, sobald Sie es hinzugefügt haben.</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Add &amp;Mazes…</source>
        <translation>&amp;Labyrinthe hinzufügen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Wird bewertet…</translation>
    </message>
    <message>
        <source>The solvers could not be graded.</source>
        <translation>Die Löser konnten nicht bewertet werden.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Gültig</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Kürzester</translation>
    </message>
    <message>
        <source>Path length</source>
        <translation>Weglänge</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Expandiert</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>Zeit (ms)</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>grades</source>
        <translation>bewertung</translation>
    </message>
</context>
<context>
    <name>mazewright::GridEditor</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>The size of this grid is its number of rings</source>
        <translation>Die Größe dieses Rasters ist die Zahl seiner Ringe</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
</context>
<context>
    <name>mazewright::GridPanel</name>
    <message>
        <source>Generate, Empty or Full makes a maze of this kind.</source>
        <translation>„Erzeugen“, „Leer“ oder „Voll“ erstellt ein Labyrinth dieser Art.</translation>
    </message>
</context>
<context>
    <name>mazewright::GuideActions</name>
    <message>
        <source>&amp;Grid Guides</source>
        <translation>&amp;Hilfslinien</translation>
    </message>
    <message>
        <source>Coordi&amp;nates</source>
        <translation>K&amp;oordinaten</translation>
    </message>
</context>
<context>
    <name>mazewright::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Mazewright</source>
        <translation>Über &amp;Mazewright</translation>
    </message>
    <message>
        <source>About Mazewright</source>
        <translation>Über Mazewright</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Mazewright %1&lt;/h3&gt;&lt;p&gt;Draw, generate, solve and print mazes.&lt;/p&gt;&lt;p&gt;Free software under the MIT licence, built with Qt %2.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Mazewright %1&lt;/h3&gt;&lt;p&gt;Labyrinthe zeichnen, erzeugen, lösen und drucken.&lt;/p&gt;&lt;p&gt;Freie Software unter der MIT-Lizenz, erstellt mit Qt %2.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
</context>
<context>
    <name>mazewright::HiddenPictureDialog</name>
    <message>
        <source>Show the answer</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Hidden Picture</source>
        <translation>Verstecktes Bild</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Whoever traces the solution fills in the picture.</source>
        <translation>Wer die Lösung nachzeichnet, malt das Bild aus.</translation>
    </message>
</context>
<context>
    <name>mazewright::ImportDialog</name>
    <message>
        <source>Turn blocks into thin walls</source>
        <translation>Blöcke in dünne Wände umwandeln</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Characters such as #X, or values such as 1,2,15</source>
        <translation>Zeichen wie #X oder Werte wie 1,2,15</translation>
    </message>
    <message>
        <source>What is darker than this is a wall: 1 is black and 255 white</source>
        <translation>Was dunkler ist, gilt als Wand: 1 ist Schwarz und 255 Weiß</translation>
    </message>
    <message>
        <source>Walls are</source>
        <translation>Wände sind</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>%1 × %2 blocks</source>
        <translation>%1 × %2 Blöcke</translation>
    </message>
    <message>
        <source>%1 × %2 cells with thin walls</source>
        <translation>%1 × %2 Zellen mit dünnen Wänden</translation>
    </message>
    <message>
        <source>No maze yet</source>
        <translation>Noch kein Labyrinth</translation>
    </message>
    <message>
        <source>Untitled picture</source>
        <translation>Unbenanntes Bild</translation>
    </message>
    <message>
        <source>Untitled text</source>
        <translation>Unbenannter Text</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1 konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Lesarten</translation>
    </message>
    <message>
        <source>Find the Corners Automatically</source>
        <translation>Ecken automatisch finden</translation>
    </message>
    <message>
        <source>Choose a reading below.</source>
        <translation>Wählen Sie unten eine Lesart.</translation>
    </message>
    <message>
        <source>Drag the four corners onto those of the maze.</source>
        <translation>Ziehen Sie die vier Ecken auf die des Labyrinths.</translation>
    </message>
    <message>
        <source>Swap the start and the goal</source>
        <translation>Start und Ziel vertauschen</translation>
    </message>
    <message>
        <source>Check the corners, the columns and the rows.</source>
        <translation>Prüfen Sie die Ecken, die Spalten und die Zeilen.</translation>
    </message>
    <message>
        <source>You can name the walls yourself.</source>
        <translation>Sie können die Wände selbst angeben.</translation>
    </message>
</context>
<context>
    <name>mazewright::InPlaceEditor</name>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
</context>
<context>
    <name>mazewright::Inspection</name>
    <message>
        <source>They take the same cells in the same order.</source>
        <translation>Sie nehmen dieselben Zellen in derselben Reihenfolge.</translation>
    </message>
    <message>
        <source>No solver takes that cell from here on.</source>
        <translation>Von hier an nimmt kein Löser diese Zelle.</translation>
    </message>
    <message>
        <source>%1 is at %2</source>
        <translation>%1 ist bei %2</translation>
    </message>
    <message>
        <source>%1 has ended</source>
        <translation>%1 ist fertig</translation>
    </message>
    <message>
        <source>Step %L1: %2.</source>
        <translation>Schritt %L1: %2.</translation>
    </message>
</context>
<context>
    <name>mazewright::InspectorPanel</name>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocode</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Cells that wait</source>
        <translation>Wartende Zellen</translation>
    </message>
    <message>
        <source>Generate or solve a maze, and step through it here.</source>
        <translation>Erzeugen oder lösen Sie ein Labyrinth, und gehen Sie es hier Schritt für Schritt durch.</translation>
    </message>
    <message>
        <source>No step has been taken yet.</source>
        <translation>Es wurde noch kein Schritt getan.</translation>
    </message>
    <message>
        <source>This maze is too large to keep each cell&apos;s numbers.</source>
        <translation>Dieses Labyrinth ist zu groß, um die Zahlen jeder Zelle zu behalten.</translation>
    </message>
    <message>
        <source>%L1 in all: the start&apos;s in order, and then the goal&apos;s</source>
        <translation>%L1 insgesamt: die des Starts der Reihe nach, dann die des Ziels</translation>
    </message>
    <message>
        <source>Queue of %L1, the oldest first</source>
        <translation>Warteschlange mit %L1, die älteste zuerst</translation>
    </message>
    <message>
        <source>Stack of %L1, the top first</source>
        <translation>Stapel mit %L1, die oberste zuerst</translation>
    </message>
    <message>
        <source>Heap of %L1, the next to be taken first</source>
        <translation>Heap mit %L1, die nächste zuerst</translation>
    </message>
</context>
<context>
    <name>mazewright::ItemPanel</name>
    <message>
        <source>Click anything on the page to move, size or change it. Hold Ctrl to drag without snapping.</source>
        <translation>Klicken Sie auf etwas, um es zu verschieben, zu skalieren oder zu ändern. Mit Strg ziehen Sie ohne Einrasten.</translation>
    </message>
    <message>
        <source>Double-click the text to change its words.</source>
        <translation>Ein Doppelklick auf den Text ändert seine Worte.</translation>
    </message>
    <message>
        <source>A vector picture, sharp at any size.</source>
        <translation>Ein Vektorbild, in jeder Größe scharf.</translation>
    </message>
    <message>
        <source>It prints at %1 dpi.</source>
        <translation>Es wird mit %1 dpi gedruckt.</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Change Item</source>
        <translation>Element ändern</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schriftart</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Von links</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
</context>
<context>
    <name>mazewright::Job</name>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht aus</translation>
    </message>
</context>
<context>
    <name>mazewright::LaneCaption</name>
    <message>
        <source>%1:  %2</source>
        <translation>%1:  %2</translation>
    </message>
</context>
<context>
    <name>mazewright::LayoutPanel</name>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Copyright</translation>
    </message>
    <message>
        <source>%1 a page</source>
        <translation>%1 pro Seite</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schriftart</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>Least line</source>
        <translation>Mindestlinie</translation>
    </message>
    <message>
        <source>Word for Name</source>
        <translation>Wort für Name</translation>
    </message>
    <message>
        <source>Word for Date</source>
        <translation>Wort für Datum</translation>
    </message>
    <message>
        <source>Printer&apos;s Rules…</source>
        <translation>Druckvorgaben…</translation>
    </message>
    <message>
        <source>Change Pages</source>
        <translation>Seiten ändern</translation>
    </message>
    <message>
        <source>Printer&apos;s Rules</source>
        <translation>Druckvorgaben</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>Vorgaben ändern</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>Fußzeile</translation>
    </message>
    <message>
        <source>White and cream paper take black ink only, so themes print as line art</source>
        <translation>Weißes und cremefarbenes Papier nimmt nur Schwarz, daher werden Motive als Strichzeichnung gedruckt</translation>
    </message>
    <message>
        <source>The book was left as it was.</source>
        <translation>Das Buch blieb unverändert.</translation>
    </message>
</context>
<context>
    <name>mazewright::LessonActions</name>
    <message>
        <source>&amp;Inspector</source>
        <translation>&amp;Inspektor</translation>
    </message>
    <message>
        <source>Run &amp;Until They Differ</source>
        <translation>Bis zum ersten &amp;Unterschied</translation>
    </message>
    <message>
        <source>Compa&amp;re Generators…</source>
        <translation>&amp;Generatoren vergleichen…</translation>
    </message>
    <message>
        <source>Captio&amp;n…</source>
        <translation>Übersc&amp;hrift…</translation>
    </message>
    <message>
        <source>Pr&amp;esent</source>
        <translation>Vo&amp;rführen</translation>
    </message>
    <message>
        <source>E&amp;xport the Run…</source>
        <translation>Lauf e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Exercise S&amp;heet…</source>
        <translation>Übungs&amp;blatt…</translation>
    </message>
    <message>
        <source>Show a run&apos;s pseudocode, its queue and the reason for each step (F8)</source>
        <translation>Pseudocode, Warteschlange und den Grund jedes Schritts zeigen (F8)</translation>
    </message>
    <message>
        <source>A PDF on which to trace the solver by hand, with its key</source>
        <translation>Ein PDF, auf dem man den Löser von Hand nachvollzieht, mit Lösung</translation>
    </message>
    <message>
        <source>Generate, solve or compare first.</source>
        <translation>Erst erzeugen, lösen oder vergleichen.</translation>
    </message>
    <message>
        <source>Compare solvers first.</source>
        <translation>Erst Löser vergleichen.</translation>
    </message>
    <message>
        <source>Start again, and pause where the solvers first take different cells</source>
        <translation>Neu beginnen und anhalten, wo die Löser zuerst verschiedene Zellen nehmen</translation>
    </message>
    <message>
        <source>A line above the views, which is saved, presented and exported with them</source>
        <translation>Eine Zeile über den Ansichten, die mit ihnen gespeichert, vorgeführt und exportiert wird</translation>
    </message>
    <message>
        <source>Show the run on the whole screen (F11)</source>
        <translation>Den Lauf auf dem ganzen Bildschirm zeigen (F11)</translation>
    </message>
    <message>
        <source>This step as a picture, or the whole run as a film</source>
        <translation>Dieser Schritt als Bild oder der ganze Lauf als Film</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>What is this comparison about? It may have up to %1 characters.</source>
        <translation>Worum geht es in diesem Vergleich? Bis zu %1 Zeichen sind möglich.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
    <message>
        <source>exercise</source>
        <translation>übung</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
    <message>
        <source>There is no exercise sheet for %1. In a comparison, click a view to choose another solver.</source>
        <translation>Für %1 gibt es kein Übungsblatt. Klicken Sie in einem Vergleich auf eine Ansicht, um einen anderen Löser zu wählen.</translation>
    </message>
</context>
<context>
    <name>mazewright::LookEditor</name>
    <message>
        <source>%</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Fill the solution</source>
        <translation>Lösung ausfüllen</translation>
    </message>
    <message>
        <source>Own start…</source>
        <translation>Startbild…</translation>
    </message>
    <message>
        <source>Own goal…</source>
        <translation>Zielbild…</translation>
    </message>
    <message>
        <source>Own pictures</source>
        <translation>Eigene Bilder</translation>
    </message>
    <message>
        <source>Wall colour</source>
        <translation>Wandfarbe</translation>
    </message>
    <message>
        <source>Floor colour</source>
        <translation>Bodenfarbe</translation>
    </message>
    <message>
        <source>Solution colour</source>
        <translation>Farbe der Lösung</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Blocks are always drawn as whole tiles</source>
        <translation>Blöcke werden immer als ganze Kacheln gezeichnet</translation>
    </message>
    <message>
        <source>Curved corridors always have round joins</source>
        <translation>Geschwungene Gänge haben immer runde Ecken</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>The photograph sets the weight of the walls</source>
        <translation>Die Fotografie bestimmt die Dicke der Wände</translation>
    </message>
    <message>
        <source>Cells that are cut to a shape always have walls with round joins</source>
        <translation>Zugeschnittene Zellen haben immer Wände mit runden Ecken</translation>
    </message>
    <message>
        <source>START and FINISH</source>
        <translation>START und ZIEL</translation>
    </message>
    <message>
        <source>To suit the maze</source>
        <translation>Passend</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>Their size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Only arrows and pictures have a size of their own</source>
        <translation>Nur Pfeile und Bilder haben eine eigene Größe</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
</context>
<context>
    <name>mazewright::LookPanel</name>
    <message>
        <source>Change Look</source>
        <translation>Aussehen ändern</translation>
    </message>
</context>
<context>
    <name>mazewright::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>Einste&amp;llungen…</translation>
    </message>
    <message>
        <source>My Maze</source>
        <translation>Mein Labyrinth</translation>
    </message>
    <message>
        <source>Counterexample</source>
        <translation>Gegenbeispiel</translation>
    </message>
    <message>
        <source>Light or dark appearance, language, and reopening tabs</source>
        <translation>Helles oder dunkles Aussehen, Sprache und Wiederöffnen der Tabs</translation>
    </message>
</context>
<context>
    <name>mazewright::MakingDialog</name>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>This may take %1 seconds or more.</source>
        <translation>Das kann %1 Sekunden oder länger dauern.</translation>
    </message>
</context>
<context>
    <name>mazewright::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>mazewright::MazeDocument</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>mazewright::MazePageSource</name>
    <message>
        <source>Clear a Room</source>
        <translation>Raum freimachen</translation>
    </message>
</context>
<context>
    <name>mazewright::MazeStatus</name>
    <message>
        <source>No path from start to goal</source>
        <translation>Kein Weg vom Start zum Ziel</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Wird erzeugt…</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Wird gelöst…</translation>
    </message>
    <message>
        <source>Shortest path: %L1</source>
        <translation>Kürzester Weg: %L1</translation>
    </message>
    <message>
        <source>No path: there is no start</source>
        <translation>Kein Weg: Es gibt keinen Start</translation>
    </message>
    <message>
        <source>No path: there is no goal</source>
        <translation>Kein Weg: Es gibt kein Ziel</translation>
    </message>
    <message>
        <source>Cheapest path: %L1, cost %L2</source>
        <translation>Günstigster Weg: %L1, Kosten %L2</translation>
    </message>
    <message>
        <source>Cheapest path: %L1</source>
        <translation>Günstigster Weg: %L1</translation>
    </message>
</context>
<context>
    <name>mazewright::MazeTab</name>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Selected cells</source>
        <translation>Ausgewählte Zellen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Entwurf</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>Keys, doors, texts or other pieces of the rules were lost. Undo brings them back.</source>
        <translation>Schlüssel, Türen, Texte oder andere Teile der Regeln gingen verloren. Rückgängig bringt sie zurück.</translation>
    </message>
</context>
<context>
    <name>mazewright::MazeView</name>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
</context>
<context>
    <name>mazewright::Minimap</name>
    <message>
        <source>Map of the whole maze</source>
        <translation>Karte des ganzen Labyrinths</translation>
    </message>
</context>
<context>
    <name>mazewright::ModelFields</name>
    <message>
        <source>Kerf</source>
        <translation>Schnittfuge</translation>
    </message>
    <message>
        <source>Wall height</source>
        <translation>Wandhöhe</translation>
    </message>
    <message>
        <source>Base plate</source>
        <translation>Grundplatte</translation>
    </message>
    <message>
        <source>The width of the cut. Outlines move out by half of it.</source>
        <translation>Die Breite des Schnitts. Die Umrisse rücken um die Hälfte davon nach außen.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
</context>
<context>
    <name>mazewright::NewMazeDialog</name>
    <message>
        <source>New Maze</source>
        <translation>Neues Labyrinth</translation>
    </message>
    <message>
        <source>Empty, to draw walls in</source>
        <translation>Leer, um Wände zu zeichnen</translation>
    </message>
    <message>
        <source>Full, to carve passages in</source>
        <translation>Voll, um Gänge zu graben</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfangs</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>A classic micromouse maze, 16 x 16</source>
        <translation>Klassisches Micromouse-Labyrinth, 16 x 16</translation>
    </message>
    <message>
        <source>A half-size micromouse maze, 32 x 32</source>
        <translation>Half-Size-Micromouse-Labyrinth, 32 x 32</translation>
    </message>
</context>
<context>
    <name>mazewright::OptionsForm</name>
    <message>
        <source>Idea.</source>
        <translation>Idee.</translation>
    </message>
    <message>
        <source>Cost.</source>
        <translation>Aufwand.</translation>
    </message>
    <message>
        <source>Guarantees.</source>
        <translation>Garantien.</translation>
    </message>
    <message>
        <source>Ties.</source>
        <translation>Gleichstand.</translation>
    </message>
    <message>
        <source>Tendency.</source>
        <translation>Neigung.</translation>
    </message>
</context>
<context>
    <name>mazewright::OutlineChooser</name>
    <message>
        <source>Whole cells</source>
        <translation>Ganze Zellen</translation>
    </message>
    <message>
        <source>The shape&apos;s own curve</source>
        <translation>Die Kurve der Form</translation>
    </message>
    <message>
        <source>The drawing&apos;s lines</source>
        <translation>Die Linien der Zeichnung</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>For a maze around the drawing, choose another border</source>
        <translation>Wählen Sie für ein Labyrinth um die Zeichnung herum einen anderen Rand</translation>
    </message>
</context>
<context>
    <name>mazewright::OutlineDialog</name>
    <message>
        <source>Bridge separate pieces</source>
        <translation>Getrennte Teile verbinden</translation>
    </message>
    <message>
        <source>Keep the walls that are drawn</source>
        <translation>Gezeichnete Wände behalten</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>The outline is in one piece.</source>
        <translation>Der Umriss besteht aus einem Stück.</translation>
    </message>
    <message>
        <source>The outline&apos;s %L1 pieces are bridged.</source>
        <translation>Die %L1 Teile des Umrisses sind verbunden.</translation>
    </message>
    <message>
        <source>The outline is in %L1 separate pieces, each a maze of its own.</source>
        <translation>Der Umriss besteht aus %L1 getrennten Teilen, jedes ein eigenes Labyrinth.</translation>
    </message>
    <message>
        <source>The letters are hard to read at this size; try a grid %L1 times as wide.</source>
        <translation>Die Buchstaben sind in dieser Größe schwer zu lesen; versuchen Sie ein %L1-mal so breites Raster.</translation>
    </message>
    <message>
        <source>Blocks cannot be cut to a curve</source>
        <translation>Blöcke lassen sich nicht auf eine Kurve zuschneiden</translation>
    </message>
    <message>
        <source>What is drawn can be kept only in whole cells</source>
        <translation>Gezeichnetes bleibt nur in ganzen Zellen erhalten</translation>
    </message>
    <message>
        <source>No region can be taken in or left out there.</source>
        <translation>Dort lässt sich keine Fläche hinzunehmen oder weglassen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s). Click a region to take it in or leave it out.</source>
        <translation>
            <numerusform>%Ln Zelle. Klicken Sie auf eine Fläche, um sie hinzuzunehmen oder wegzulassen.</numerusform>
            <numerusform>%Ln Zellen. Klicken Sie auf eine Fläche, um sie hinzuzunehmen oder wegzulassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the current outline</source>
        <translation>Den jetzigen Umriss behalten</translation>
    </message>
    <message>
        <source>No passage reaches that region. It is too small at this size, or too far from the others.</source>
        <translation>Kein Gang erreicht diese Fläche. Sie ist bei dieser Größe zu klein oder zu weit von den anderen entfernt.</translation>
    </message>
    <message>
        <source>Keep the drawn solution, rooms and locks</source>
        <translation>Gezeichnete Lösung, Räume und Sperren behalten</translation>
    </message>
</context>
<context>
    <name>mazewright::PageActions</name>
    <message>
        <source>Add &amp;Text</source>
        <translation>&amp;Text hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;Picture…</source>
        <translation>&amp;Bild hinzufügen…</translation>
    </message>
    <message>
        <source>Add &amp;Frame</source>
        <translation>&amp;Rahmen hinzufügen</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>&amp;Edit Text</source>
        <translation>Text b&amp;earbeiten</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Bring Forward</source>
        <translation>Nach &amp;vorn</translation>
    </message>
    <message>
        <source>&amp;Send Backward</source>
        <translation>Nach &amp;hinten</translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Clear a &amp;Room</source>
        <translation>Raum &amp;freimachen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>Ihr Text</translation>
    </message>
    <message>
        <source>Add Frame</source>
        <translation>Rahmen hinzufügen</translation>
    </message>
    <message>
        <source>The clipboard holds no text or picture.</source>
        <translation>Die Zwischenablage enthält weder Text noch Bild.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Add Text</source>
        <translation>Text hinzufügen</translation>
    </message>
    <message>
        <source>Add Picture</source>
        <translation>Bild hinzufügen</translation>
    </message>
    <message>
        <source>Change Order</source>
        <translation>Reihenfolge ändern</translation>
    </message>
    <message>
        <source>Remove Item</source>
        <translation>Element entfernen</translation>
    </message>
    <message>
        <source>Clearing a room…</source>
        <translation>Ein Raum wird freigemacht…</translation>
    </message>
    <message>
        <source>The maze was left as it was.</source>
        <translation>Das Labyrinth blieb unverändert.</translation>
    </message>
    <message>
        <source>Click something on the page first</source>
        <translation>Klicken Sie zuerst auf etwas auf der Seite</translation>
    </message>
    <message>
        <source>The page has exactly one maze</source>
        <translation>Die Seite hat genau ein Labyrinth</translation>
    </message>
    <message>
        <source>Click a text first</source>
        <translation>Klicken Sie zuerst auf einen Text</translation>
    </message>
    <message>
        <source>Click something that stands inside the maze first</source>
        <translation>Klicken Sie zuerst auf etwas, das im Labyrinth steht</translation>
    </message>
    <message>
        <source>Clear the walls from under it, and mend the maze around it</source>
        <translation>Die Wände darunter entfernen und das Labyrinth ringsum reparieren</translation>
    </message>
    <message>
        <source>The maze was left as it was. %1</source>
        <translation>Das Labyrinth blieb, wie es war. %1</translation>
    </message>
</context>
<context>
    <name>mazewright::PageEditor</name>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Preflight findings</source>
        <translation>Befunde der Druckprüfung</translation>
    </message>
    <message>
        <source>The preflight found nothing.</source>
        <translation>Die Druckprüfung hat nichts gefunden.</translation>
    </message>
</context>
<context>
    <name>mazewright::PageOverview</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>mazewright::PageSource</name>
    <message>
        <source>Change Text</source>
        <translation>Text ändern</translation>
    </message>
</context>
<context>
    <name>mazewright::PageView</name>
    <message>
        <source>Double-click to name the author</source>
        <translation>Doppelklick für den Autorennamen</translation>
    </message>
    <message>
        <source>Double-click for a title</source>
        <translation>Doppelklick für einen Titel</translation>
    </message>
    <message>
        <source>Double-click to write</source>
        <translation>Doppelklick zum Schreiben</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Move Item</source>
        <translation>Element verschieben</translation>
    </message>
</context>
<context>
    <name>mazewright::PaperChooser</name>
    <message>
        <source>Landscape</source>
        <translation>Querformat</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Pick a size, or type any, such as 170x240mm or 7.5x9.25in</source>
        <translation>Wählen Sie ein Format, oder geben Sie eines ein, etwa 170x240mm oder 7.5x9.25in</translation>
    </message>
</context>
<context>
    <name>mazewright::PhotoDialog</name>
    <message>
        <source>Keep the maze that is open</source>
        <translation>Das offene Labyrinth behalten</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Fotografie</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>On A4 a cell is only %L1 mm wide, and the picture fades. Use fewer cells or a larger page.</source>
        <translation>Auf A4 ist eine Zelle nur %L1 mm breit, und das Bild verblasst. Verwenden Sie weniger Zellen oder eine größere Seite.</translation>
    </message>
    <message>
        <source>On A4 a cell is %L1 mm wide. On any page, lines stay thick enough to print and passages wide enough for a pencil.</source>
        <translation>Auf A4 ist eine Zelle %L1 mm breit. Auf jeder Seite bleiben die Linien druckbar und die Gänge breit genug für einen Stift.</translation>
    </message>
</context>
<context>
    <name>mazewright::PictureButton</name>
    <message>
        <source>Choose or Drop…</source>
        <translation>Wählen oder ablegen…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Das Bild wird gelesen…</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>Das Bild konnte nicht gelesen werden.</translation>
    </message>
</context>
<context>
    <name>mazewright::PictureChooser</name>
    <message>
        <source>HI</source>
        <translation>HI</translation>
    </message>
    <message>
        <source>Light is inside</source>
        <translation>Hell ist innen</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schriftart</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwellenwert</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Das Bild wird gelesen…</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>Das Bild konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Greys darker than this count as dark</source>
        <translation>Dunklere Grautöne gelten als dunkel</translation>
    </message>
    <message>
        <source>The maze goes round a dark shape</source>
        <translation>Das Labyrinth führt um eine dunkle Form herum</translation>
    </message>
</context>
<context>
    <name>mazewright::PlaybackBar</name>
    <message>
        <source>Playback</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Schritt v&amp;or</translation>
    </message>
    <message>
        <source>Finish at &amp;Once</source>
        <translation>Sofort &amp;fertigstellen</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to go to any step so far</source>
        <translation>Ziehen, um zu einem bisherigen Schritt zu springen</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>Schritt %L1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)/s</source>
        <translation>
            <numerusform>%Ln Schritt/s</numerusform>
            <numerusform>%Ln Schritte/s</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Volles Tempo</translation>
    </message>
    <message>
        <source>Stop, and go back to the start</source>
        <translation>Anhalten und zum Anfang zurückgehen</translation>
    </message>
</context>
<context>
    <name>mazewright::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Reopen the last tabs at the start</source>
        <translation>Beim Start die letzten Tabs wieder ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>A new language shows at the next start.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Aussehen</translation>
    </message>
</context>
<context>
    <name>mazewright::PreflightPanel</name>
    <message>
        <source>Preflight findings</source>
        <translation>Befunde der Druckprüfung</translation>
    </message>
    <message>
        <source>The preflight found nothing.</source>
        <translation>Die Druckprüfung hat nichts gefunden.</translation>
    </message>
    <message>
        <source>Preflight findings: %L1.</source>
        <translation>Befunde der Druckprüfung: %L1.</translation>
    </message>
</context>
<context>
    <name>mazewright::Presentation</name>
    <message>
        <source>Presentation</source>
        <translation>Vorführung</translation>
    </message>
    <message>
        <source>Space plays and pauses, the arrows step and set the speed, Home rewinds, and Esc leaves.</source>
        <translation>Leertaste: Start und Pause. Pfeile: Schritte und Tempo. Pos1: Anfang. Esc: Ende.</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>Schritt %L1</translation>
    </message>
</context>
<context>
    <name>mazewright::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Looking for problems…</source>
        <translation>Probleme werden gesucht…</translation>
    </message>
    <message>
        <source>No problems: every cell can be reached, in exactly one way.</source>
        <translation>Keine Probleme: Jede Zelle ist auf genau einem Weg erreichbar.</translation>
    </message>
    <message numerus="yes">
        <source>These, and %Ln more. Click one to go there.</source>
        <translation>
            <numerusform>Diese und %Ln weiteres. Ein Klick führt zur Stelle.</numerusform>
            <numerusform>Diese und %Ln weitere. Ein Klick führt zur Stelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a problem to go there.</source>
        <translation>Ein Klick auf ein Problem führt zur Stelle.</translation>
    </message>
    <message>
        <source>No problems: the maze keeps the rules of a micromouse contest.</source>
        <translation>Keine Probleme: Das Labyrinth hält die Regeln eines Micromouse-Wettbewerbs ein.</translation>
    </message>
</context>
<context>
    <name>mazewright::ProgramActions</name>
    <message>
        <source>&amp;Your Own Solvers</source>
        <translation>Eige&amp;ne Löser</translation>
    </message>
    <message>
        <source>&amp;New Solver</source>
        <translation>&amp;Neuer Löser</translation>
    </message>
    <message>
        <source>No program has been run in this comparison.</source>
        <translation>In diesem Vergleich wurde kein Programm ausgeführt.</translation>
    </message>
    <message>
        <source>&amp;Add a Program…</source>
        <translation>Programm &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Run Programs Again</source>
        <translation>Programme &amp;erneut ausführen</translation>
    </message>
    <message>
        <source>&amp;Grade…</source>
        <translation>&amp;Bewerten…</translation>
    </message>
    <message>
        <source>Find a &amp;Counterexample…</source>
        <translation>&amp;Gegenbeispiel suchen…</translation>
    </message>
    <message>
        <source>Change %1 in any editor, and press F9 to race it again.</source>
        <translation>Ändern Sie %1 in einem beliebigen Editor und drücken Sie F9 für ein neues Rennen.</translation>
    </message>
    <message>
        <source>The solver could not be written.</source>
        <translation>Der Löser konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Leave Them</source>
        <translation>So lassen</translation>
    </message>
    <message>
        <source>Place Start and Goal</source>
        <translation>Start und Ziel setzen</translation>
    </message>
    <message>
        <source>The race is full.</source>
        <translation>Das Rennen ist voll.</translation>
    </message>
    <message>
        <source>Close a view, and then choose the program under Add View.</source>
        <translation>Schließen Sie eine Ansicht und fügen Sie das Programm dann als Ansicht hinzu.</translation>
    </message>
    <message>
        <source>Trying mazes…</source>
        <translation>Labyrinthe werden probiert…</translation>
    </message>
    <message>
        <source>The search could not be run.</source>
        <translation>Die Suche konnte nicht ausgeführt werden.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Move Start and Goal</source>
        <translation>Start und Ziel versetzen</translation>
    </message>
    <message>
        <source>An mms program starts at the bottom left and has its goal in the centre. Move this maze&apos;s start and goal there, so that all solvers have the same task?</source>
        <translation>Ein mms-Programm startet unten links und hat sein Ziel in der Mitte. Start und Ziel dorthin verlegen, damit alle Löser dieselbe Aufgabe haben?</translation>
    </message>
</context>
<context>
    <name>mazewright::ProgramDialog</name>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>None, or such as: make</source>
        <translation>Nichts, oder etwa: make</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source> moves</source>
        <translation> Zügen</translation>
    </message>
    <message>
        <source>Add a Program</source>
        <translation>Programm hinzufügen</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>When wasReset turns true, as if the Reset button of mms were pressed</source>
        <translation>Wann wasReset wahr wird, als wäre in mms Reset gedrückt worden</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Build first</source>
        <translation>Vorher bauen</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Reset after</source>
        <translation>Reset nach</translation>
    </message>
    <message>
        <source>The commands run in the folder, with your own rights and without a shell.</source>
        <translation>Die Befehle laufen im Ordner, mit Ihren Rechten und ohne Shell.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Antreten</translation>
    </message>
    <message>
        <source>A new one</source>
        <translation>Ein neues</translation>
    </message>
</context>
<context>
    <name>mazewright::ProgramLog</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>What the program writes to standard error shows here.</source>
        <translation>Hier erscheint, was das Programm auf die Fehlerausgabe schreibt.</translation>
    </message>
    <message>
        <source>This file wants to run a program, with all your rights. Run it only if you trust it.</source>
        <translation>Diese Datei will ein Programm ausführen, mit all Ihren Rechten. Tun Sie das nur, wenn Sie ihm vertrauen.</translation>
    </message>
    <message>
        <source>Its source has changed. F9 runs it again.</source>
        <translation>Sein Quelltext hat sich geändert. F9 führt es erneut aus.</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translation>Vertrauen und ausführen</translation>
    </message>
    <message>
        <source>Command: %1</source>
        <translation>Befehl: %1</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>Bauen: %1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>Ordner: %1</translation>
    </message>
</context>
<context>
    <name>mazewright::QuestionsDialog</name>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>What do bees make?, honey, milk, silk</source>
        <translation>Was machen Bienen?, Honig, Milch, Seide</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Open CSV…</source>
        <translation>CSV öffnen…</translation>
    </message>
    <message>
        <source>One to a line: the question, the right answer, and then wrong answers. You can paste the cells of a spreadsheet.</source>
        <translation>Eine pro Zeile: die Frage, die richtige Antwort und dann falsche Antworten. Sie können die Zellen einer Tabelle einfügen.</translation>
    </message>
    <message>
        <source>Open Questions</source>
        <translation>Fragen öffnen</translation>
    </message>
    <message>
        <source>Lists (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Listen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The questions could not be read.</source>
        <translation>Die Fragen konnten nicht gelesen werden.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s).</source>
        <translation>
            <numerusform>%n Frage.</numerusform>
            <numerusform>%n Fragen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::RaceModel</name>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Path length</source>
        <translation>Weglänge</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Expandiert</translation>
    </message>
    <message>
        <source>Peak frontier</source>
        <translation>Max. Front</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>Zeit (ms)</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Kürzester</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>Entfällt</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Sucht</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>Least cost</source>
        <translation>Günstigster</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>At any angle</source>
        <translation>In jedem Winkel</translation>
    </message>
    <message>
        <source>Frontier size by step (log scale)</source>
        <translation>Größe der Front je Schritt (logarithmisch)</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht gestartet</translation>
    </message>
</context>
<context>
    <name>mazewright::RecentFilesMenu</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
</context>
<context>
    <name>mazewright::RecipeEditor</name>
    <message>
        <source>%</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Braid</source>
        <translation>Vernetzung</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>Geflecht</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Tendenz</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>The level picks the algorithm</source>
        <translation>Die Stufe bestimmt den Algorithmus</translation>
    </message>
    <message>
        <source>This generator leaves no corridors to braid</source>
        <translation>Dieser Generator hinterlässt keine Gänge zum Vernetzen</translation>
    </message>
    <message>
        <source>The share of dead ends to open up, which makes loops</source>
        <translation>Der Anteil der Sackgassen, die geöffnet werden, wodurch Schleifen entstehen</translation>
    </message>
    <message>
        <source>The share of cells to try as crossings, where one passage runs under another</source>
        <translation>Der Anteil der Zellen, in denen eine Überführung versucht wird, bei der ein Gang unter einem anderen verläuft</translation>
    </message>
    <message>
        <source>This generator has a texture of its own</source>
        <translation>Dieser Generator hat seine eigene Textur</translation>
    </message>
    <message>
        <source>To the left passages prefer to run up and down, and to the right across</source>
        <translation>Nach links laufen die Gänge eher senkrecht, nach rechts eher waagerecht</translation>
    </message>
    <message>
        <source>How passages prefer to run. The Flow Brush paints directions of your own.</source>
        <translation>Wie die Gänge bevorzugt laufen. Der Verlaufspinsel malt eigene Richtungen.</translation>
    </message>
    <message>
        <source>Passages can cross only in cells with thin walls and four sides or more</source>
        <translation>Gänge können sich nur in Zellen mit dünnen Wänden und mindestens vier Seiten kreuzen</translation>
    </message>
    <message>
        <source>Start/goal</source>
        <translation>Start/Ziel</translation>
    </message>
</context>
<context>
    <name>mazewright::Recovery</name>
    <message>
        <source>Restoring…</source>
        <translation>Wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>The work could not be restored.</source>
        <translation>Die Arbeit konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>Ungespeichertes &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Es gibt keine ungespeicherte Arbeit zum Wiederherstellen.</translation>
    </message>
</context>
<context>
    <name>mazewright::RecoveryDialog</name>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Untitled book</source>
        <translation>Unbenanntes Buch</translation>
    </message>
    <message>
        <source>Untitled maze</source>
        <translation>Unbenanntes Labyrinth</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Mazewright ended before this work was saved.</source>
        <translation>Mazewright wurde beendet, bevor diese Arbeit gespeichert war.</translation>
    </message>
    <message>
        <source>What you leave for later stays in the File menu.</source>
        <translation>Was Sie für später aufheben, bleibt im Menü „Datei“.</translation>
    </message>
</context>
<context>
    <name>mazewright::ResultsPanel</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Add View…</source>
        <translation>Ansicht hinzufügen…</translation>
    </message>
    <message>
        <source>Tile Evenly</source>
        <translation>Gleichmäßig anordnen</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>End Comparison</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>vergleich</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>End the comparison? Its caption will be lost. Design (F3) leaves the comparison without ending it.</source>
        <translation>Den Vergleich beenden? Seine Beschriftung geht verloren. Entwurf (F3) verlässt den Vergleich, ohne ihn zu beenden.</translation>
    </message>
</context>
<context>
    <name>mazewright::RulePlanEditor</name>
    <message>
        <source>With no walls</source>
        <translation>Ohne Wände</translation>
    </message>
    <message>
        <source>The letters along the solution spell this</source>
        <translation>Die Buchstaben auf der Lösung ergeben dies</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no trail</comment>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Multiples</source>
        <translation>Vielfache</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Even numbers</source>
        <translation>Gerade Zahlen</translation>
    </message>
    <message>
        <source>Odd numbers</source>
        <translation>Ungerade Zahlen</translation>
    </message>
    <message>
        <source>The alphabet</source>
        <translation>Das Alphabet</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no questions</comment>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Subtracting</source>
        <translation>Subtrahieren</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>Dividieren</translation>
    </message>
    <message>
        <source>Your own list</source>
        <translation>Eigene Liste</translation>
    </message>
    <message>
        <source>The largest sum, or the largest factor</source>
        <translation>Die größte Summe oder der größte Faktor</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of a trail</comment>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Edit the List (%1)…</source>
        <translation>Liste bearbeiten (%1)…</translation>
    </message>
</context>
<context>
    <name>mazewright::RulesPanel</name>
    <message>
        <source>Kind of Puzzle</source>
        <translation>Rätselart</translation>
    </message>
    <message>
        <source>Legend under the maze</source>
        <translation>Legende darunter</translation>
    </message>
    <message>
        <source>Change Look</source>
        <translation>Aussehen ändern</translation>
    </message>
    <message>
        <source>Only walls</source>
        <translation>Nur Wände</translation>
    </message>
    <message>
        <source>WELL DONE</source>
        <translation>GUT GEMACHT</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Von Hand</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
</context>
<context>
    <name>mazewright::RunActions</name>
    <message>
        <source>&amp;Generate</source>
        <translation>&amp;Erzeugen</translation>
    </message>
    <message>
        <source>&amp;Demo Loop</source>
        <translation>&amp;Demoschleife</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>&amp;Compare Solvers…</source>
        <translation>Löser &amp;vergleichen…</translation>
    </message>
    <message>
        <source>Compare over &amp;Many Mazes…</source>
        <translation>Über viele Lab&amp;yrinthe vergleichen…</translation>
    </message>
    <message>
        <source>Live &amp;Solution</source>
        <translation>&amp;Live-Lösung</translation>
    </message>
    <message>
        <source>&amp;Distances from Start</source>
        <translation>Entfernungen vom &amp;Start</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Many Mazes</source>
        <translation>Viele Labyrinthe</translation>
    </message>
    <message>
        <source>Run solvers over many seeds, for their means and spreads</source>
        <translation>Löser über viele Startwerte laufen lassen, für Mittelwerte und Streuung</translation>
    </message>
    <message>
        <source>The maze could not be generated.</source>
        <translation>Das Labyrinth konnte nicht erzeugt werden.</translation>
    </message>
    <message>
        <source>A Long Run</source>
        <translation>Ein langer Lauf</translation>
    </message>
    <message>
        <source>Even at full speed, this generator may take %1 seconds or more for a maze of this size. Go ahead?</source>
        <translation>Selbst mit vollem Tempo kann dieser Generator für ein Labyrinth dieser Größe %1 Sekunden oder länger brauchen. Möchten Sie fortfahren?</translation>
    </message>
    <message>
        <source>End the comparison first.</source>
        <translation>Beenden Sie zuerst den Vergleich.</translation>
    </message>
    <message>
        <source>Light up the wrong turns that do not end within sight</source>
        <translation>Die Irrwege hervorheben, die nicht in Sichtweite enden</translation>
    </message>
    <message>
        <source>Light &amp;Up Forks</source>
        <translation>Ga&amp;belungen hervorheben</translation>
    </message>
</context>
<context>
    <name>mazewright::RunExportDialog</name>
    <message>
        <source>With the results and the chart</source>
        <translation>Mit Ergebnissen und Diagramm</translation>
    </message>
    <message>
        <source>Export the Run</source>
        <translation>Lauf exportieren</translation>
    </message>
    <message>
        <source>All, side by side</source>
        <translation>Alle nebeneinander</translation>
    </message>
    <message>
        <source>&amp;Views</source>
        <translation>&amp;Ansichten</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
    <message>
        <source>%1 was not written.</source>
        <translation>%1 wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>Exported %1-001.png and the frames after it.</source>
        <translation>%1-001.png und die folgenden Bilder wurden exportiert.</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
</context>
<context>
    <name>mazewright::SectionsPanel</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Hide them in the solutions</source>
        <translation>In Lösungen verstecken</translation>
    </message>
    <message>
        <source>Add Section</source>
        <translation>Abschnitt hinzufügen</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Von Stufe</translation>
    </message>
    <message>
        <source>To level</source>
        <translation>Bis Stufe</translation>
    </message>
    <message>
        <source>Grids</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>Umrisse</translation>
    </message>
    <message>
        <source>Each ticked outline becomes a hidden picture in a square maze. The level then sets its size.</source>
        <translation>Jeder angekreuzte Umriss wird zum versteckten Bild in einem Labyrinth aus Quadraten. Die Stufe bestimmt dann dessen Größe.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>levels %1 to %2</source>
        <translation>Stufen %1 bis %2</translation>
    </message>
    <message>
        <source>Section %1: %3 (%L2)</source>
        <translation>Abschnitt %1: %3 (%L2)</translation>
    </message>
    <message>
        <source>Change Section</source>
        <translation>Abschnitt ändern</translation>
    </message>
    <message>
        <source>Remove Section</source>
        <translation>Abschnitt entfernen</translation>
    </message>
    <message>
        <source>Each a little harder than the last</source>
        <translation>Jedes etwas schwerer</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Otherwise the level picks the size</source>
        <translation>Sonst wählt die Stufe die Größe</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Add an outline from a picture or a text</source>
        <translation>Einen Umriss aus einem Bild oder Text hinzufügen</translation>
    </message>
    <message>
        <source>any level</source>
        <translation>beliebige Stufe</translation>
    </message>
    <message>
        <source>Pick a level first</source>
        <translation>Wählen Sie zuerst eine Stufe</translation>
    </message>
    <message>
        <source>Own Outline</source>
        <translation>Eigener Umriss</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add Outline</source>
        <translation>Umriss hinzufügen</translation>
    </message>
    <message>
        <source>Algorithm by level</source>
        <translation>Algorithmus nach Stufe</translation>
    </message>
    <message>
        <source>Add Your Own…</source>
        <translation>Eigenen hinzufügen…</translation>
    </message>
    <message>
        <source>Cut the cells to them</source>
        <translation>Zellen zuschneiden</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motiv</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a theme and levels</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The theme sets the look</source>
        <translation>Das Motiv bestimmt das Aussehen</translation>
    </message>
    <message>
        <source>Change Theme</source>
        <translation>Motiv ändern</translation>
    </message>
</context>
<context>
    <name>mazewright::Selection</name>
    <message>
        <source>Clear into a Room</source>
        <translation>Zu einem Raum leeren</translation>
    </message>
    <message>
        <source>Lock Cells</source>
        <translation>Zellen sperren</translation>
    </message>
    <message>
        <source>Unlock Cells</source>
        <translation>Zellen entsperren</translation>
    </message>
    <message>
        <source>Move Cells</source>
        <translation>Zellen verschieben</translation>
    </message>
    <message>
        <source>Flip Cells</source>
        <translation>Zellen spiegeln</translation>
    </message>
    <message>
        <source>Rotate Cells</source>
        <translation>Zellen drehen</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>Zellen einfügen</translation>
    </message>
</context>
<context>
    <name>mazewright::SelectionActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Alles auswä&amp;hlen</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>Auswahl u&amp;mkehren</translation>
    </message>
    <message>
        <source>Re&amp;generate Selection</source>
        <translation>Auswahl &amp;neu erzeugen</translation>
    </message>
    <message>
        <source>Clear into a &amp;Room</source>
        <translation>Zu einem &amp;Raum leeren</translation>
    </message>
    <message>
        <source>&amp;Lock Cells</source>
        <translation>Zellen &amp;sperren</translation>
    </message>
    <message>
        <source>&amp;Unlock Cells</source>
        <translation>Zellen &amp;entsperren</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>&amp;Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip Top to &amp;Bottom</source>
        <translation>Ver&amp;tikal spiegeln</translation>
    </message>
    <message>
        <source>Rotate L&amp;eft</source>
        <translation>Nach l&amp;inks drehen</translation>
    </message>
    <message>
        <source>Rotate Righ&amp;t</source>
        <translation>Nach re&amp;chts drehen</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Neu erzeugen</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>The maze was left as it was.</source>
        <translation>Das Labyrinth blieb unverändert.</translation>
    </message>
    <message>
        <source>End the comparison first.</source>
        <translation>Beenden Sie zuerst den Vergleich.</translation>
    </message>
    <message>
        <source>Select some cells first.</source>
        <translation>Wählen Sie zuerst Zellen aus.</translation>
    </message>
    <message>
        <source>Select every cell</source>
        <translation>Alle Zellen auswählen</translation>
    </message>
    <message>
        <source>Select the other cells</source>
        <translation>Die übrigen Zellen auswählen</translation>
    </message>
    <message>
        <source>Drop the selection</source>
        <translation>Die Auswahl aufheben</translation>
    </message>
    <message>
        <source>Make the selected part afresh, with the chosen generator</source>
        <translation>Den ausgewählten Teil mit dem gewählten Generator neu erzeugen</translation>
    </message>
    <message>
        <source>Take out every wall between the selected cells</source>
        <translation>Alle Wände zwischen den ausgewählten Zellen entfernen</translation>
    </message>
    <message>
        <source>Keep these cells as they are when generating</source>
        <translation>Diese Zellen beim Erzeugen unverändert lassen</translation>
    </message>
    <message>
        <source>Let the generators change these cells again</source>
        <translation>Die Generatoren diese Zellen wieder ändern lassen</translation>
    </message>
    <message>
        <source>Copy the selected cells, and leave a room</source>
        <translation>Die ausgewählten Zellen kopieren und einen Raum zurücklassen</translation>
    </message>
    <message>
        <source>Copy the selected cells</source>
        <translation>Die ausgewählten Zellen kopieren</translation>
    </message>
    <message>
        <source>Se&amp;lect None</source>
        <translation>Auswahl au&amp;fheben</translation>
    </message>
    <message>
        <source>Working on the selection…</source>
        <translation>Die Auswahl wird bearbeitet…</translation>
    </message>
    <message>
        <source>The cells were not pasted.</source>
        <translation>Die Zellen wurden nicht eingefügt.</translation>
    </message>
</context>
<context>
    <name>mazewright::ShapeList</name>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
</context>
<context>
    <name>mazewright::SheetPanel</name>
    <message>
        <source>Other Pictures</source>
        <translation>Andere Bilder</translation>
    </message>
    <message>
        <source>Save as Theme…</source>
        <translation>Als Motiv speichern…</translation>
    </message>
    <message>
        <source>Keep this page and look, for other mazes and for books</source>
        <translation>Diese Seite und ihr Aussehen für andere Labyrinthe und für Bücher behalten</translation>
    </message>
    <message>
        <source>Change Paper</source>
        <translation>Papier ändern</translation>
    </message>
    <message>
        <source>Change Theme</source>
        <translation>Motiv ändern</translation>
    </message>
    <message>
        <source>The page was left as it was.</source>
        <translation>Die Seite blieb, wie sie war.</translation>
    </message>
    <message>
        <source>Change Pictures</source>
        <translation>Bilder ändern</translation>
    </message>
    <message>
        <source>Save as Theme</source>
        <translation>Als Motiv speichern</translation>
    </message>
    <message>
        <source>The theme&apos;s name:</source>
        <translation>Name des Motivs:</translation>
    </message>
    <message>
        <source>There is a theme named %1 already.</source>
        <translation>Es gibt schon ein Motiv namens %1.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Saved the theme as %1.</source>
        <translation>Das Motiv wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>The book sets the size of its pages</source>
        <translation>Das Buch bestimmt die Größe seiner Seiten</translation>
    </message>
    <message>
        <source>Pick a theme first</source>
        <translation>Wählen Sie zuerst ein Motiv</translation>
    </message>
    <message>
        <source>The theme&apos;s next start and goal, with their line</source>
        <translation>Der nächste Start und das nächste Ziel des Motivs, mit ihrem Satz</translation>
    </message>
</context>
<context>
    <name>mazewright::ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>In the maze</source>
        <translation>Im Labyrinth</translation>
    </message>
    <message>
        <source>Move the pointer</source>
        <translation>Zeiger bewegen</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klicken</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Start a drag, which Enter ends</source>
        <translation>Ziehen, bis zur nächsten Eingabe</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation>Umschalt+Eingabe</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Umschalt+Klick</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Strg+Eingabe</translation>
    </message>
    <message>
        <source>Cancel, or stop a run</source>
        <translation>Abbrechen oder einen Lauf stoppen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Drag with Space or the middle button</source>
        <translation>Mit Leertaste oder Mitteltaste ziehen</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Am Zeiger zoomen</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Strg+Mausrad</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Schaltflächen</translation>
    </message>
</context>
<context>
    <name>mazewright::SolverEditor</name>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
</context>
<context>
    <name>mazewright::SolverLane</name>
    <message>
        <source>No way yet: open a wall</source>
        <translation>Noch kein Weg: Öffnen Sie eine Wand</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Path length %L1</source>
        <translation>Weglänge %L1</translation>
    </message>
    <message>
        <source>Path length %L1, cost %L2</source>
        <translation>Weglänge %L1, Kosten %L2</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Expandiert</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>f over g, h</source>
        <translation>f über g, h</translation>
    </message>
    <message>
        <source>Its walls</source>
        <translation>Seine Wände</translation>
    </message>
    <message>
        <source>Not there</source>
        <translation>Nicht vorhanden</translation>
    </message>
    <message>
        <source>Fastest run %L1 s, path length %L2</source>
        <translation>Schnellster Lauf %L1 s, Weglänge %L2</translation>
    </message>
    <message>
        <source>Path length %L1, in the goal after %L2</source>
        <translation>Weglänge %L1, im Ziel nach %L2</translation>
    </message>
</context>
<context>
    <name>mazewright::SolverList</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Solvers</source>
        <translation>Löser</translation>
    </message>
</context>
<context>
    <name>mazewright::SolverPanel</name>
    <message>
        <source>Diagonal moves</source>
        <translation>Diagonale Züge</translation>
    </message>
    <message>
        <source>Diagonal moves need a block maze</source>
        <translation>Diagonale Züge brauchen ein Blocklabyrinth</translation>
    </message>
    <message>
        <source>A diagonal costs √2 and needs the tiles on both sides free</source>
        <translation>Eine Diagonale kostet √2 und braucht freie Kacheln auf beiden Seiten</translation>
    </message>
</context>
<context>
    <name>mazewright::Stage</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Reset Zoom</source>
        <translation>&amp;Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Ins Fenster &amp;einpassen</translation>
    </message>
    <message numerus="yes">
        <source>Distances from the darkest cell: yellow is near, and violet is the farthest, at %Ln move(s).</source>
        <translation>
            <numerusform>Entfernungen von der dunkelsten Zelle: Gelb ist nah, Violett mit %Ln Zug am weitesten.</numerusform>
            <numerusform>Entfernungen von der dunkelsten Zelle: Gelb ist nah, Violett mit %Ln Zügen am weitesten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Costs from the darkest cell: yellow is cheap, and violet is the dearest, at %L1.</source>
        <translation>Kosten ab der dunkelsten Zelle: Gelb ist günstig, Violett mit %L1 am teuersten.</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>Sei&amp;te</translation>
    </message>
    <message>
        <source>Lay out the sheet, with a theme, texts and pictures (F4)</source>
        <translation>Das Blatt mit Motiv, Texten und Bildern gestalten (F4)</translation>
    </message>
</context>
<context>
    <name>mazewright::StartPanel</name>
    <message>
        <source>Draw a maze</source>
        <translation>Selbst zeichnen</translation>
    </message>
    <message>
        <source>An empty grid and a pen</source>
        <translation>Ein leeres Raster und ein Stift</translation>
    </message>
    <message>
        <source>From a picture</source>
        <translation>Aus einem Bild</translation>
    </message>
    <message>
        <source>A worksheet</source>
        <translation>Ein Arbeitsblatt</translation>
    </message>
    <message>
        <source>A book</source>
        <translation>Ein Buch</translation>
    </message>
    <message>
        <source>A paperback with its cover, ready to upload</source>
        <translation>Ein Taschenbuch mit Umschlag, fertig zum Hochladen</translation>
    </message>
    <message>
        <source>A race</source>
        <translation>Ein Rennen</translation>
    </message>
    <message>
        <source>Four solvers side by side</source>
        <translation>Vier Löser nebeneinander</translation>
    </message>
    <message>
        <source>Put these away</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>A maze inside your drawing, a portrait in walls, or a photograph of a maze</source>
        <translation>Ein Labyrinth in Ihrer Zeichnung, ein Porträt aus Wänden oder das Foto eines Labyrinths</translation>
    </message>
    <message>
        <source>A maze with a line for the name, and its answer</source>
        <translation>Ein Labyrinth mit Namenszeile und Lösung</translation>
    </message>
</context>
<context>
    <name>mazewright::StatisticsPanel</name>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>%1, %L2</source>
        <translation>%1, %L2</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Abzweigungen</translation>
    </message>
    <message>
        <source>Cells of the solution from which a false branch leads</source>
        <translation>Zellen der Lösung, von denen ein Irrweg abzweigt</translation>
    </message>
    <message>
        <source>Misleading</source>
        <translation>Irreführend</translation>
    </message>
    <message>
        <source>Choices where heading for the goal is wrong</source>
        <translation>Abzweigungen, an denen die Richtung zum Ziel falsch ist</translation>
    </message>
    <message>
        <source>False cells</source>
        <translation>Irrwegzellen</translation>
    </message>
    <message>
        <source>The cells of all false branches</source>
        <translation>Die Zellen aller Irrwege</translation>
    </message>
    <message>
        <source>Deepest branch</source>
        <translation>Tiefster Irrweg</translation>
    </message>
    <message>
        <source>How far a false branch leads from the solution</source>
        <translation>Wie weit ein Irrweg von der Lösung wegführt</translation>
    </message>
    <message>
        <source>Mean walk</source>
        <translation>Mittlere Strecke</translation>
    </message>
    <message>
        <source>How far a solver walks that prefers the goal&apos;s direction</source>
        <translation>Wie weit ein Löser geht, der die Richtung des Ziels bevorzugt</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Cells that can be walked on</source>
        <translation>Begehbare Zellen</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>Cells with one passage</source>
        <translation>Zellen mit nur einem Durchgang</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Passages that could be shut without cutting any cell off</source>
        <translation>Durchgänge, die sich schließen ließen, ohne eine Zelle abzutrennen</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Groups of cells that are cut off from each other</source>
        <translation>Gruppen von Zellen, die voneinander getrennt sind</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>Light up the forks</source>
        <translation>Gabelungen hervorheben</translation>
    </message>
    <message>
        <source>More figures</source>
        <translation>Weitere Zahlen</translation>
    </message>
    <message>
        <source>The level, and the score that the solution and its false branches add up to</source>
        <translation>Die Stufe und die Punktzahl, die sich aus der Lösung und ihren Irrwegen ergibt</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Gabelungen</translation>
    </message>
    <message>
        <source>Wrong turns that do not end within sight</source>
        <translation>Irrwege, die nicht in Sichtweite enden</translation>
    </message>
    <message>
        <source>The moves of the cheapest way from the start to a goal</source>
        <translation>Die Züge des günstigsten Wegs vom Start zu einem Ziel</translation>
    </message>
    <message>
        <source>There is exactly one path between any two cells, a room counting as one</source>
        <translation>Zwischen je zwei Zellen gibt es genau einen Weg; ein Raum zählt als eine</translation>
    </message>
</context>
<context>
    <name>mazewright::SurveyDialog</name>
    <message>
        <source> mazes</source>
        <translation> Labyrinthe</translation>
    </message>
    <message>
        <source>Each figure is a mean ± its standard deviation. Path length and cost count only the mazes that were solved.</source>
        <translation>Jeder Wert ist ein Mittelwert ± Standardabweichung. Für Weglänge und Kosten zählen nur die gelösten Labyrinthe.</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>Compare over Many Mazes</source>
        <translation>Über viele Labyrinthe vergleichen</translation>
    </message>
    <message>
        <source>They are %1% woven, and a tunnel is one move that costs 2.</source>
        <translation>Sie sind zu %1 % verflochten, und ein Tunnel ist ein Zug, der 2 kostet.</translation>
    </message>
    <message>
        <source>The comparison could not be run.</source>
        <translation>Der Vergleich konnte nicht ausgeführt werden.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>many-mazes</source>
        <translation>viele-labyrinthe</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Number of mazes</source>
        <translation>Anzahl der Labyrinthe</translation>
    </message>
    <message>
        <source>%1 x %2</source>
        <translation>%1 x %2</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>in the outline</source>
        <translation>im Umriss</translation>
    </message>
    <message>
        <source>around the drawn solution and locks</source>
        <translation>um die gezeichnete Lösung und die Sperren</translation>
    </message>
    <message>
        <source>The mazes are made as the docks are set: %1, %2% braided, seeds from %3.</source>
        <translation>Die Labyrinthe entstehen nach den Einstellungen der Docks: %1, zu %2 % vernetzt, Startwerte ab %3.</translation>
    </message>
    <message>
        <source>% mud and water</source>
        <translation> % Schlamm und Wasser</translation>
    </message>
    <message>
        <source> sizes</source>
        <translation> Größen</translation>
    </message>
    <message>
        <source> columns</source>
        <translation> Spalten</translation>
    </message>
    <message>
        <source>Export Means…</source>
        <translation>Mittelwerte exportieren…</translation>
    </message>
    <message>
        <source>Plotted figure</source>
        <translation>Dargestellte Größe</translation>
    </message>
    <message>
        <source>A row for each maze and solver</source>
        <translation>Eine Zeile je Labyrinth und Löser</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Number of sizes</source>
        <translation>Anzahl der Größen</translation>
    </message>
    <message>
        <source>One size</source>
        <translation>Eine Größe</translation>
    </message>
    <message>
        <source>Sweep from the grid&apos;s own size to another, in even steps</source>
        <translation>In gleichen Schritten von der Größe des Gitters zu einer anderen gehen</translation>
    </message>
    <message>
        <source>Last size</source>
        <translation>Letzte Größe</translation>
    </message>
    <message>
        <source>up to </source>
        <translation>bis </translation>
    </message>
</context>
<context>
    <name>mazewright::TabArea</name>
    <message>
        <source>Next Tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Voriger Tab</translation>
    </message>
    <message>
        <source>Open mazes and books</source>
        <translation>Offene Labyrinthe und Bücher</translation>
    </message>
    <message>
        <source>Back to Boo&amp;k</source>
        <translation>Zu&amp;rück zum Buch</translation>
    </message>
    <message>
        <source>This maze is no longer in a book.</source>
        <translation>Dieses Labyrinth ist in keinem Buch mehr.</translation>
    </message>
    <message>
        <source>Put this maze into its book, and close it</source>
        <translation>Dieses Labyrinth in sein Buch übernehmen und schließen</translation>
    </message>
</context>
<context>
    <name>mazewright::Text</name>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 muss eine Zahl von %2 bis %3 sein, nicht „%4“</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;</source>
        <translation>%1 muss einer der Werte %2 sein, nicht „%3“</translation>
    </message>
    <message>
        <source>there is no option &quot;%1&quot;; this algorithm has none</source>
        <translation>es gibt keine Option „%1“; dieser Algorithmus hat keine Optionen</translation>
    </message>
    <message>
        <source>there is no option &quot;%1&quot;; choose from %2</source>
        <translation>es gibt keine Option „%1“; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>Title page</source>
        <translation>Titelseite</translation>
    </message>
    <message>
        <source>Copyright page</source>
        <translation>Impressumsseite</translation>
    </message>
    <message>
        <source>Title on every page</source>
        <translation>Titel auf jeder Seite</translation>
    </message>
    <message>
        <source>Name and date lines</source>
        <translation>Zeilen für Name und Datum</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Beschriftungen</translation>
    </message>
    <message>
        <source>Level marks</source>
        <translation>Stufensymbole</translation>
    </message>
    <message>
        <source>Page numbers</source>
        <translation>Seitenzahlen</translation>
    </message>
    <message>
        <source>Blank backs</source>
        <translation>Leere Rückseiten</translation>
    </message>
    <message>
        <source>Mirrored margins</source>
        <translation>Gespiegelte Ränder</translation>
    </message>
    <message>
        <source>Print on demand</source>
        <translation>Print-on-Demand</translation>
    </message>
    <message>
        <source>there are not enough different mazes of level %1; use fewer, or more grids</source>
        <translation>es gibt nicht genug verschiedene Labyrinthe der Stufe %1; verwenden Sie weniger Labyrinthe oder mehr Raster</translation>
    </message>
    <message>
        <source>All rights reserved.</source>
        <translation>Alle Rechte vorbehalten.</translation>
    </message>
    <message>
        <source>Copyright © %1. All rights reserved.</source>
        <translation>Copyright © %1. Alle Rechte vorbehalten.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Labyrinth %1</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1, Seite %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>the page leaves no room for the solutions; put fewer on a page, or use a larger page or smaller margins</source>
        <translation>die Seite lässt keinen Platz für die Lösungen; setzen Sie weniger auf eine Seite, oder wählen Sie eine größere Seite oder kleinere Ränder</translation>
    </message>
    <message>
        <source>the page leaves no room for the puzzles; put fewer on a page, or use a larger page or smaller margins</source>
        <translation>die Seite lässt keinen Platz für die Rätsel; setzen Sie weniger auf eine Seite, oder wählen Sie eine größere Seite oder kleinere Ränder</translation>
    </message>
    <message>
        <source>the book is past the limit of 1,000 pages; use fewer mazes, or more to a page</source>
        <translation>das Buch überschreitet die Grenze von 1.000 Seiten; verwenden Sie weniger Labyrinthe oder mehr pro Seite</translation>
    </message>
    <message>
        <source>the book has no mazes</source>
        <translation>das Buch enthält keine Labyrinthe</translation>
    </message>
    <message>
        <source>the font &quot;%1&quot; is not installed, so another takes its place</source>
        <translation>die Schriftart „%1“ ist nicht installiert und wird durch eine andere ersetzt</translation>
    </message>
    <message>
        <source>the margin of every page is %1 mm, and printers need %2 mm</source>
        <translation>der Rand jeder Seite beträgt %1 mm, Drucker brauchen aber %2 mm</translation>
    </message>
    <message>
        <source>the solutions name mazes and pages by numbers that are not printed; turn on captions or page numbers</source>
        <translation>die Lösungen nennen Labyrinthe und Seiten mit Nummern, die nicht gedruckt werden; schalten Sie Beschriftungen oder Seitenzahlen ein</translation>
    </message>
    <message>
        <source>%1 pages need an inside margin of %2 mm; turn on mirrored margins</source>
        <translation>%1 Seiten brauchen einen Innenrand von %2 mm; schalten Sie gespiegelte Ränder ein</translation>
    </message>
    <message numerus="yes">
        <source>the book has %n page(s), and the printer needs at least %1; add mazes</source>
        <translation>
            <numerusform>das Buch hat %n Seite, die Druckerei braucht aber mindestens %1; fügen Sie Labyrinthe hinzu</numerusform>
            <numerusform>das Buch hat %n Seiten, die Druckerei braucht aber mindestens %1; fügen Sie Labyrinthe hinzu</numerusform>
        </translation>
    </message>
    <message>
        <source>the book has %1 pages, and the printer binds at most %2 of this size; use fewer mazes</source>
        <translation>das Buch hat %1 Seiten, die Druckerei bindet in diesem Format aber höchstens %2; verwenden Sie weniger Labyrinthe</translation>
    </message>
    <message>
        <source>maze %1 has no solution</source>
        <translation>Labyrinth %1 hat keine Lösung</translation>
    </message>
    <message>
        <source>maze %1 is the same as maze %2</source>
        <translation>Labyrinth %1 ist dasselbe wie Labyrinth %2</translation>
    </message>
    <message>
        <source>the walls of maze %1 hardly show against its floor; change their colour</source>
        <translation>die Wände von Labyrinth %1 heben sich kaum vom Boden ab; ändern Sie ihre Farbe</translation>
    </message>
    <message>
        <source>the corridors of maze %1 are %2 mm wide, too narrow for a pencil; use a lower level, or fewer puzzles a page</source>
        <translation>die Gänge von Labyrinth %1 sind %2 mm breit, zu schmal für einen Stift; wählen Sie eine niedrigere Stufe oder weniger Rätsel pro Seite</translation>
    </message>
    <message>
        <source>the walls of maze %1 are %2 pt, under the printer&apos;s %3 pt; raise the least line width</source>
        <translation>die Wände von Labyrinth %1 sind %2 pt stark, die Druckerei verlangt %3 pt; erhöhen Sie die Mindestlinienstärke</translation>
    </message>
    <message>
        <source>the solution of maze %1 is too fine to follow; use fewer solutions a page</source>
        <translation>die Lösung von Labyrinth %1 ist zu fein, um ihr zu folgen; wählen Sie weniger Lösungen pro Seite</translation>
    </message>
    <message>
        <source>maze %1 is of level %2, the nearest to level %3 that its grid and outline allow</source>
        <translation>Labyrinth %1 hat Stufe %2; näher an Stufe %3 lassen es Raster und Umriss nicht zu</translation>
    </message>
    <message>
        <source>no installed font has the characters %1; install one that does</source>
        <translation>keine installierte Schriftart hat die Zeichen %1; installieren Sie eine passende</translation>
    </message>
    <message>
        <source>&quot;%1&quot; had to shrink to %2 pt to fit; shorten it</source>
        <translation>„%1“ musste auf %2 pt verkleinert werden; kürzen Sie den Text</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>Seite %1: %2</translation>
    </message>
    <message>
        <source>mazes: %1, pages: %2</source>
        <translation>Labyrinthe: %1, Seiten: %2</translation>
    </message>
    <message>
        <source>%1; inside margin at least %2 in; cover %3 x %4 in (%5 x %6 mm) with a spine of %7 in (%8 mm)</source>
        <translation>%1; Innenrand mindestens %2 Zoll; Umschlag %3 x %4 Zoll (%5 x %6 mm) mit einem Rücken von %7 Zoll (%8 mm)</translation>
    </message>
    <message>
        <source>Find the Way</source>
        <translation>Finde den Weg</translation>
    </message>
    <message>
        <source>The Big Book of Mazes</source>
        <translation>Das große Buch der Labyrinthe</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Class set</source>
        <translation>Klassensatz</translation>
    </message>
    <message>
        <source>Activity book</source>
        <translation>Rätselbuch</translation>
    </message>
    <message>
        <source>Least outer margin (mm)</source>
        <translation>Kleinster Außenrand (mm)</translation>
    </message>
    <message>
        <source>Least inside margin (mm, 0 by page count)</source>
        <translation>Kleinster Innenrand (mm, 0 nach Seitenzahl)</translation>
    </message>
    <message>
        <source>Thinnest line (pt)</source>
        <translation>Dünnste Linie (pt)</translation>
    </message>
    <message>
        <source>Smallest type (pt)</source>
        <translation>Kleinste Schrift (pt)</translation>
    </message>
    <message>
        <source>Narrowest corridor (mm)</source>
        <translation>Schmalster Gang (mm)</translation>
    </message>
    <message>
        <source>Fewest pages</source>
        <translation>Mindestseitenzahl</translation>
    </message>
    <message>
        <source>Most pages (0 by trim size)</source>
        <translation>Höchstseitenzahl (0 nach Endformat)</translation>
    </message>
    <message>
        <source>Page thickness (mm; cream is 0.0635)</source>
        <translation>Dicke einer Seite (mm; cremefarben: 0,0635)</translation>
    </message>
    <message>
        <source>%1 cannot work around a drawn solution, locks or the edge of a selection; choose another generator</source>
        <translation>%1 kann keine gezeichnete Lösung, Sperren oder Auswahlränder berücksichtigen; wählen Sie einen anderen Generator</translation>
    </message>
    <message>
        <source>%1 cannot work around a drawn solution; choose another generator</source>
        <translation>%1 kann keine gezeichnete Lösung berücksichtigen; wählen Sie einen anderen Generator</translation>
    </message>
    <message>
        <source>a block maze needs at least 3 x 3 tiles</source>
        <translation>ein Blocklabyrinth braucht mindestens 3 x 3 Kacheln</translation>
    </message>
    <message>
        <source>the drawn solution runs through a locked wall at %1,%2; unlock the cells there, or draw it another way</source>
        <translation>die gezeichnete Lösung führt bei %1,%2 durch eine gesperrte Wand; entsperren Sie dort die Zellen, oder zeichnen Sie sie anders</translation>
    </message>
    <message>
        <source>nothing is left to generate; unlock some cells</source>
        <translation>es bleibt nichts zu erzeugen; entsperren Sie einige Zellen</translation>
    </message>
    <message>
        <source>nothing is left to generate; select more cells, or unlock some</source>
        <translation>es bleibt nichts zu erzeugen; wählen Sie mehr Zellen aus, oder entsperren Sie einige</translation>
    </message>
    <message>
        <source>the blocks near %1,%2 do not line up with the generators&apos; cells, so the maze would not stay perfect; select more, or generate the whole maze</source>
        <translation>die Blöcke bei %1,%2 passen nicht zu den Zellen der Generatoren, das Labyrinth bliebe also nicht perfekt; wählen Sie mehr aus, oder erzeugen Sie das ganze Labyrinth</translation>
    </message>
    <message>
        <source>locked walls cut cell %1,%2 off from the rest; open a wall there, or unlock some cells</source>
        <translation>gesperrte Wände trennen die Zelle %1,%2 vom Rest; öffnen Sie dort eine Wand, oder entsperren Sie einige Zellen</translation>
    </message>
    <message>
        <source>locked cells or crossings give a second way to %1,%2 of the drawn solution; unlock them, or draw it another way</source>
        <translation>gesperrte Zellen oder Überführungen ergeben einen zweiten Weg zur Stelle %1,%2 der gezeichneten Lösung; entsperren Sie sie, oder zeichnen Sie die Lösung anders</translation>
    </message>
    <message>
        <source>locked cells or crossings form a loop at %1,%2; add a wall or unlock cells there, or set Braid above 0 to allow loops</source>
        <translation>gesperrte Zellen oder Überführungen bilden bei %1,%2 eine Schleife; setzen Sie dort eine Wand, entsperren Sie Zellen, oder stellen Sie „Vernetzung“ über 0, um Schleifen zu erlauben</translation>
    </message>
    <message>
        <source>the picture is too fine for this grid, or reaches out of the outline; use more cells, a bolder picture, or no outline</source>
        <translation>das Bild ist zu fein für dieses Raster oder ragt über den Umriss hinaus; verwenden Sie mehr Zellen, ein kräftigeres Bild oder keinen Umriss</translation>
    </message>
    <message>
        <source>the picture is too fine for a grid of %1 x %2; use more cells, or a picture with bolder strokes</source>
        <translation>das Bild ist zu fein für ein Raster von %1 x %2; verwenden Sie mehr Zellen oder ein Bild mit kräftigeren Strichen</translation>
    </message>
    <message>
        <source>a hidden picture needs the square grid</source>
        <translation>ein verstecktes Bild braucht das Quadratraster</translation>
    </message>
    <message>
        <source>a hidden picture cannot be woven</source>
        <translation>ein verstecktes Bild kann nicht verflochten werden</translation>
    </message>
    <message>
        <source>a hidden picture needs a grid of at least 4 x 4</source>
        <translation>ein verstecktes Bild braucht ein Raster von mindestens 4 x 4</translation>
    </message>
    <message>
        <source>There is no start</source>
        <translation>Es gibt keinen Start</translation>
    </message>
    <message>
        <source>There is no goal</source>
        <translation>Es gibt kein Ziel</translation>
    </message>
    <message>
        <source>No path from start to goal</source>
        <translation>Kein Weg vom Start zum Ziel</translation>
    </message>
    <message>
        <source>More than one solution from %1,%2</source>
        <translation>Mehr als eine Lösung ab %1,%2</translation>
    </message>
    <message>
        <source>Unreachable cell at %1,%2</source>
        <translation>Unerreichbare Zelle bei %1,%2</translation>
    </message>
    <message>
        <source>Unreachable region at %1,%2 (cells: %3)</source>
        <translation>Unerreichbarer Bereich bei %1,%2 (Zellen: %3)</translation>
    </message>
    <message>
        <source>Loop at %1,%2</source>
        <translation>Schleife bei %1,%2</translation>
    </message>
    <message>
        <source>Loops at %1,%2 (%3)</source>
        <translation>Schleifen bei %1,%2 (%3)</translation>
    </message>
    <message>
        <source>the repair would have to change a locked cell near %1,%2; unlock it first</source>
        <translation>die Reparatur müsste eine gesperrte Zelle bei %1,%2 ändern; entsperren Sie sie zuerst</translation>
    </message>
    <message>
        <source>The island</source>
        <translation>Die Insel</translation>
    </message>
    <message>
        <source>The goal&apos;s walls do not touch the others, so a hand on the wall goes round for ever.</source>
        <translation>Die Wände des Ziels berühren die übrigen nicht; mit der Hand an der Wand läuft man also ewig im Kreis.</translation>
    </message>
    <message>
        <source>A trap for greedy search</source>
        <translation>Eine Falle für die gierige Suche</translation>
    </message>
    <message>
        <source>Heading straight for the goal leads into a long zigzag. A* takes the short way round.</source>
        <translation>Der direkte Weg zum Ziel führt in ein langes Zickzack. A* nimmt den kurzen Weg außen herum.</translation>
    </message>
    <message>
        <source>Round the swamp</source>
        <translation>Um den Sumpf herum</translation>
    </message>
    <message>
        <source>The straight way has the fewest moves, but the detour costs less.</source>
        <translation>Der gerade Weg hat die wenigsten Züge, aber der Umweg kostet weniger.</translation>
    </message>
    <message>
        <source>Open rooms</source>
        <translation>Offene Räume</translation>
    </message>
    <message>
        <source>In open space many paths are equally short, and what counts is how few cells are expanded.</source>
        <translation>Im Freien sind viele Wege gleich kurz; es zählt, wie wenige Zellen expandiert werden.</translation>
    </message>
    <message>
        <source>The walled-in goal</source>
        <translation>Das eingemauerte Ziel</translation>
    </message>
    <message>
        <source>The flood fill proves that there is no path. The explorer keeps trying: open a wall for it.</source>
        <translation>Das Fluten beweist, dass es keinen Weg gibt. Der Entdecker versucht es weiter: Öffnen Sie ihm eine Wand.</translation>
    </message>
    <message>
        <source>on its side the selection would not fit into the maze</source>
        <translation>gedreht würde die Auswahl nicht ins Labyrinth passen</translation>
    </message>
    <message>
        <source>Mouse and cheese</source>
        <translation>Maus und Käse</translation>
    </message>
    <message>
        <source>Bee and flower</source>
        <translation>Biene und Blume</translation>
    </message>
    <message>
        <source>Rocket and planet</source>
        <translation>Rakete und Planet</translation>
    </message>
    <message>
        <source>Rabbit and carrot</source>
        <translation>Hase und Möhre</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Curved corridors</source>
        <translation>Geschwungene Gänge</translation>
    </message>
    <message>
        <source>Square</source>
        <comment>wall joins</comment>
        <translation>Eckig</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>%1 x %2 pixels is past the limit of 100 megapixels</source>
        <translation>%1 x %2 Pixel überschreiten die Grenze von 100 Megapixeln</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short</source>
        <translation>das Bild ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>this is not a PNG, JPEG, GIF, BMP or SVG picture</source>
        <translation>dies ist kein PNG-, JPEG-, GIF-, BMP- oder SVG-Bild</translation>
    </message>
    <message>
        <source>the SVG picture is damaged or empty</source>
        <translation>das SVG-Bild ist beschädigt oder leer</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>dies ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>the file is past the limit of 256 MB</source>
        <translation>die Datei überschreitet die Grenze von 256 MB</translation>
    </message>
    <message>
        <source>there are no pages to print</source>
        <translation>es gibt keine Seiten zu drucken</translation>
    </message>
    <message>
        <source>a page cannot hold %1</source>
        <translation>%1 passen nicht auf eine Seite</translation>
    </message>
    <message>
        <source>expected one of %1</source>
        <translation>erwartet wurde einer der Werte %1</translation>
    </message>
    <message>
        <source>a section needs a grid and an outline, which may be &quot;none&quot;</source>
        <translation>ein Abschnitt braucht ein Raster und einen Umriss, der &quot;none&quot; sein darf</translation>
    </message>
    <message>
        <source>there is no one section with this id</source>
        <translation>es gibt nicht genau einen Abschnitt mit dieser ID</translation>
    </message>
    <message>
        <source>this is not a Mazewright book</source>
        <translation>dies ist kein Mazewright-Buch</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>this is a folder, or its folder does not exist</source>
        <translation>dies ist ein Ordner, oder der übergeordnete Ordner existiert nicht</translation>
    </message>
    <message>
        <source>the format &quot;%1&quot; cannot be read; choose from %2</source>
        <translation>das Format „%1“ kann nicht gelesen werden; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>no maze was found in it; the formats that can be read are %1</source>
        <translation>darin wurde kein Labyrinth gefunden; lesbar sind die Formate %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Lines between cells</source>
        <translation>Linien zwischen Zellen</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>cannot write the %1 format: %2</source>
        <translation>das Format %1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>the %1 format leaves out mud and water</source>
        <translation>das Format %1 lässt Schlamm und Wasser weg</translation>
    </message>
    <message>
        <source>the %1 format leaves out the title</source>
        <translation>das Format %1 lässt den Titel weg</translation>
    </message>
    <message>
        <source>the map uses the %1 that was there; delete it to get a new tileset</source>
        <translation>die Karte verwendet die vorhandene Datei %1; löschen Sie sie, um einen neuen Kachelsatz zu erhalten</translation>
    </message>
    <message>
        <source>Graph for NetworkX</source>
        <translation>Graph für NetworkX</translation>
    </message>
    <message>
        <source>no ends are marked, so the two gaps in the border were taken</source>
        <translation>Start und Ziel sind nicht markiert, daher wurden die beiden Lücken im Rand genommen</translation>
    </message>
    <message>
        <source>no ends are marked, so the gaps at the top and the bottom were taken</source>
        <translation>Start und Ziel sind nicht markiert, daher wurden die Lücken oben und unten genommen</translation>
    </message>
    <message>
        <source>no start is marked, so the bottom left cell was taken</source>
        <translation>es ist kein Start markiert, daher wurde die Zelle unten links genommen</translation>
    </message>
    <message>
        <source>no goal is marked, so the centre was taken</source>
        <translation>es ist kein Ziel markiert, daher wurde die Mitte genommen</translation>
    </message>
    <message>
        <source>the file is damaged or cut short (%1)</source>
        <translation>die Datei ist beschädigt oder unvollständig (%1)</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a list of %1 values</source>
        <translation>eine Liste mit %1 Werten</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a seed, as digits in quotes</source>
        <translation>ein Startwert als Ziffern in Anführungszeichen</translation>
    </message>
    <message>
        <source>base 64</source>
        <translation>Base64</translation>
    </message>
    <message>
        <source>at &quot;%1&quot;: %2</source>
        <translation>bei „%1“: %2</translation>
    </message>
    <message>
        <source>the value is missing</source>
        <translation>der Wert fehlt</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>erwartet wurde %1</translation>
    </message>
    <message>
        <source>expected a colour such as #1f4e9e</source>
        <translation>erwartet wurde eine Farbe wie #1f4e9e</translation>
    </message>
    <message>
        <source>this is JSON, but not a single Mazewright maze</source>
        <translation>dies ist JSON, aber kein einzelnes Mazewright-Labyrinth</translation>
    </message>
    <message>
        <source>Mazewright maze</source>
        <translation>Mazewright-Labyrinth</translation>
    </message>
    <message numerus="yes">
        <source>it has %n byte(s), but this grid needs %1</source>
        <translation>
            <numerusform>der Wert hat %n Byte, dieses Raster braucht aber %1</numerusform>
            <numerusform>der Wert hat %n Bytes, dieses Raster braucht aber %1</numerusform>
        </translation>
    </message>
    <message>
        <source>cell %1,%2 is outside the maze</source>
        <translation>die Zelle %1,%2 liegt außerhalb des Labyrinths</translation>
    </message>
    <message>
        <source>this side is not on the border</source>
        <translation>diese Seite liegt nicht am Rand</translation>
    </message>
    <message numerus="yes">
        <source>it has %n digit(s), but this grid needs %1</source>
        <translation>
            <numerusform>der Wert hat %n Ziffer, dieses Raster braucht aber %1</numerusform>
            <numerusform>der Wert hat %n Ziffern, dieses Raster braucht aber %1</numerusform>
        </translation>
    </message>
    <message>
        <source>digit %1 is not from 1 to f</source>
        <translation>Ziffer %1 liegt nicht zwischen 1 und f</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>the maze has no solution to show</source>
        <translation>das Labyrinth hat keine Lösung, die gezeigt werden könnte</translation>
    </message>
    <message>
        <source>the picture is too small to show the walls; make it at least %1 pixels wide</source>
        <translation>das Bild ist zu klein, um die Wände zu zeigen; machen Sie es mindestens %1 Pixel breit</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>the file is of version %1, and this Mazewright reads up to version %2; open it with a newer Mazewright</source>
        <translation>die Datei hat Version %1, dieses Mazewright liest aber nur bis Version %2; öffnen Sie sie mit einem neueren Mazewright</translation>
    </message>
    <message>
        <source>the cells are under 1 mm wide on this page; a larger page or a poster would print better</source>
        <translation>die Zellen sind auf dieser Seite unter 1 mm breit; eine größere Seite oder ein Poster ließe sich besser drucken</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>%1: solution</source>
        <translation>%1: Lösung</translation>
    </message>
    <message>
        <source>the printer could not be started</source>
        <translation>der Drucker konnte nicht gestartet werden</translation>
    </message>
    <message>
        <source>a picture of %1 x %2 pixels is past the limit of 100 megapixels or 32767 pixels a side</source>
        <translation>ein Bild von %1 x %2 Pixeln überschreitet die Grenze von 100 Megapixeln oder 32767 Pixeln pro Seite</translation>
    </message>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>der Arbeitsspeicher reicht für das Bild nicht aus</translation>
    </message>
    <message>
        <source>PNG of one pixel per tile</source>
        <translation>PNG mit einem Pixel pro Kachel</translation>
    </message>
    <message>
        <source>found %1 x %2 tiles, about %3 pixels apart</source>
        <translation>%1 x %2 Kacheln im Abstand von etwa %3 Pixeln gefunden</translation>
    </message>
    <message>
        <source>found %1 x %2 cells between lines, about %3 pixels apart</source>
        <translation>%1 x %2 Zellen zwischen Linien im Abstand von etwa %3 Pixeln gefunden</translation>
    </message>
    <message>
        <source>walls were told from floors at a threshold of %1</source>
        <translation>Wände und Boden wurden beim Schwellenwert %1 unterschieden</translation>
    </message>
    <message>
        <source>ink along the middle of the passages was taken as no wall</source>
        <translation>Striche in der Mitte der Gänge wurden nicht als Wand gewertet</translation>
    </message>
    <message>
        <source>%1% of the ink does not fit this maze, so compare it with the picture</source>
        <translation>%1 % der Striche passen nicht zu diesem Labyrinth; vergleichen Sie es mit dem Bild</translation>
    </message>
    <message>
        <source>expected 9 fields, found %1</source>
        <translation>9 Felder erwartet, %1 gefunden</translation>
    </message>
    <message>
        <source>expected a number, found &quot;%1&quot;</source>
        <translation>Zahl erwartet, „%1“ gefunden</translation>
    </message>
    <message>
        <source>the scenario is for a map of %1 x %2, and this one is %3 x %4</source>
        <translation>das Szenario gilt für eine Karte von %1 x %2, diese hat aber %3 x %4</translation>
    </message>
    <message>
        <source>the file holds no scenarios</source>
        <translation>die Datei enthält keine Szenarien</translation>
    </message>
    <message>
        <source>the drawn path leaves the maze</source>
        <translation>der gezeichnete Weg verlässt das Labyrinth</translation>
    </message>
    <message>
        <source>the drawn path leaves the maze or crosses itself</source>
        <translation>der gezeichnete Weg verlässt das Labyrinth oder kreuzt sich selbst</translation>
    </message>
    <message>
        <source>the file is past the limit of 20,000,000 lines</source>
        <translation>die Datei überschreitet die Grenze von 20.000.000 Zeilen</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>it holds only square cells</source>
        <translation>es fasst nur quadratische Zellen</translation>
    </message>
    <message>
        <source>it cannot show the crossings of a weave</source>
        <translation>es kann die Überführungen eines Geflechts nicht darstellen</translation>
    </message>
    <message>
        <source>walls and floors need different values</source>
        <translation>Wände und Boden brauchen verschiedene Werte</translation>
    </message>
    <message>
        <source>a variable&apos;s name is letters, digits and _, and starts with no digit</source>
        <translation>ein Variablenname besteht aus Buchstaben, Ziffern und _ und beginnt nicht mit einer Ziffer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a reserved word</source>
        <translation>„%1“ ist ein reserviertes Wort</translation>
    </message>
    <message>
        <source>the cells outside the outline are written as part of the maze</source>
        <translation>die Zellen außerhalb des Umrisses werden als Teil des Labyrinths geschrieben</translation>
    </message>
    <message>
        <source>this format leaves out the start and the goals</source>
        <translation>dieses Format lässt Start und Ziele weg</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Centre lines</source>
        <translation>Mittellinien</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Micromouse text</source>
        <translation>Micromouse-Text</translation>
    </message>
    <message>
        <source>of several arrays the largest was taken, from line %1</source>
        <translation>von mehreren Arrays wurde das größte genommen, ab Zeile %1</translation>
    </message>
    <message>
        <source>JavaScript array</source>
        <translation>JavaScript-Array</translation>
    </message>
    <message>
        <source>JSON array</source>
        <translation>JSON-Array</translation>
    </message>
    <message>
        <source>Python list</source>
        <translation>Python-Liste</translation>
    </message>
    <message>
        <source>CSV of tiles</source>
        <translation>CSV mit Kacheln</translation>
    </message>
    <message>
        <source>C array</source>
        <translation>C-Array</translation>
    </message>
    <message>
        <source>the brackets are past the limit of 100 deep</source>
        <translation>die Klammern überschreiten die Grenze von 100 Ebenen</translation>
    </message>
    <message>
        <source>the array is cut short</source>
        <translation>das Array ist unvollständig</translation>
    </message>
    <message>
        <source>expected a tile or the end of the row, found %1</source>
        <translation>Kachel oder Zeilenende erwartet, %1 gefunden</translation>
    </message>
    <message>
        <source>expected another row or the end of the array</source>
        <translation>erwartet wurde eine weitere Zeile oder das Ende des Arrays</translation>
    </message>
    <message>
        <source>this is a second start, and a maze has only one</source>
        <translation>dies ist ein zweiter Start, ein Labyrinth hat aber nur einen</translation>
    </message>
    <message>
        <source>no tile is any of the walls given, %1</source>
        <translation>keine Kachel entspricht den angegebenen Wänden, %1</translation>
    </message>
    <message>
        <source>%1 as walls</source>
        <translation>%1 als Wände</translation>
    </message>
    <message>
        <source>%1 as floor</source>
        <translation>%1 als Boden</translation>
    </message>
    <message>
        <source>%1 as the start</source>
        <translation>%1 als Start</translation>
    </message>
    <message>
        <source>%1 as goals</source>
        <translation>%1 als Ziele</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>took %1</source>
        <translation>gelesen wurde %1</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>erwartet wurde eine ganze Zahl</translation>
    </message>
    <message>
        <source>the header must give the width and the height</source>
        <translation>der Dateikopf muss Breite und Höhe angeben</translation>
    </message>
    <message numerus="yes">
        <source>the header gives only %n row(s)</source>
        <translation>
            <numerusform>der Dateikopf nennt nur %n Zeile</numerusform>
            <numerusform>der Dateikopf nennt nur %n Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the row has %n tile(s), but the header gives %1</source>
        <translation>
            <numerusform>die Zeile hat %n Kachel, der Dateikopf nennt aber %1</numerusform>
            <numerusform>die Zeile hat %n Kacheln, der Dateikopf nennt aber %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no kind of terrain</source>
        <translation>%1 ist keine Geländeart</translation>
    </message>
    <message>
        <source>the map is cut short after %1 of its %2 rows</source>
        <translation>die Karte bricht nach %1 von %2 Zeilen ab</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving-AI-Karte</translation>
    </message>
    <message>
        <source>this is past the limit of 256 kinds of tile</source>
        <translation>dies überschreitet die Grenze von 256 Kachelarten</translation>
    </message>
    <message numerus="yes">
        <source>the row has %n tile(s), but those above have %1</source>
        <translation>
            <numerusform>die Zeile hat %n Kachel, die darüber haben aber %1</numerusform>
            <numerusform>die Zeile hat %n Kacheln, die darüber haben aber %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the layer&apos;s compressed data is damaged, or holds more than the map</source>
        <translation>die komprimierten Daten der Ebene sind beschädigt oder größer als die Karte</translation>
    </message>
    <message>
        <source>the layer is compressed with %1; save it as CSV, zlib or gzip</source>
        <translation>die Ebene ist mit %1 komprimiert; speichern Sie sie als CSV, zlib oder gzip</translation>
    </message>
    <message>
        <source>the layer holds %1 where a tile&apos;s id belongs</source>
        <translation>die Ebene enthält %1 anstelle einer Kachel-ID</translation>
    </message>
    <message numerus="yes">
        <source>the layer has more than the map&apos;s %n tile(s)</source>
        <translation>
            <numerusform>die Ebene hat mehr als die %n Kachel der Karte</numerusform>
            <numerusform>die Ebene hat mehr als die %n Kacheln der Karte</numerusform>
        </translation>
    </message>
    <message>
        <source>the layer is cut short after %1 of its %2 tiles</source>
        <translation>die Ebene bricht nach %1 von %2 Kacheln ab</translation>
    </message>
    <message>
        <source>the map has no layer of tiles</source>
        <translation>die Karte hat keine Kachelebene</translation>
    </message>
    <message>
        <source>of the map&apos;s %1 layers, &quot;%2&quot; was taken</source>
        <translation>von den %1 Ebenen der Karte wurde „%2“ genommen</translation>
    </message>
    <message>
        <source>an end outside the map, or a second start, was passed over</source>
        <translation>ein Start oder Ziel außerhalb der Karte oder ein zweiter Start wurde übergangen</translation>
    </message>
    <message>
        <source>the map is %1, and only a grid of squares can be read</source>
        <translation>die Karte ist vom Typ %1, lesbar ist aber nur ein Raster aus Quadraten</translation>
    </message>
    <message>
        <source>short rows, from line %1 on, were filled with free tiles</source>
        <translation>kurze Zeilen ab Zeile %1 wurden mit freien Kacheln aufgefüllt</translation>
    </message>
    <message>
        <source>there are headings, but no row of tiles</source>
        <translation>es gibt Überschriften, aber keine Kachelzeile</translation>
    </message>
    <message>
        <source>line %1 was taken as the columns&apos; headings</source>
        <translation>Zeile %1 wurde als Spaltenüberschriften gewertet</translation>
    </message>
    <message>
        <source>the first column was taken as the rows&apos; headings</source>
        <translation>die erste Spalte wurde als Zeilenüberschriften gewertet</translation>
    </message>
    <message>
        <source>only lines %1 to %2 were taken as the maze</source>
        <translation>nur die Zeilen %1 bis %2 wurden als Labyrinth gewertet</translation>
    </message>
    <message>
        <source>there is neither a line of posts nor a row of tiles</source>
        <translation>es gibt weder eine Pfostenzeile noch eine Kachelzeile</translation>
    </message>
    <message>
        <source>an end inside a wall, or a goal under the start, is left out</source>
        <translation>ein Start oder Ziel in einer Wand oder ein Ziel unter dem Start wird weggelassen</translation>
    </message>
    <message>
        <source>Tiled map (JSON)</source>
        <translation>Tiled-Karte (JSON)</translation>
    </message>
    <message>
        <source>a map has no use for entities</source>
        <translation>eine Karte darf keine Entitäten enthalten</translation>
    </message>
    <message>
        <source>the elements are past the limit of 100 deep</source>
        <translation>die Elemente überschreiten die Grenze von 100 Ebenen</translation>
    </message>
    <message>
        <source>the file&apos;s name holds a character that XML cannot</source>
        <translation>der Dateiname enthält ein Zeichen, das in XML nicht erlaubt ist</translation>
    </message>
    <message>
        <source>Tiled map (TMX)</source>
        <translation>Tiled-Karte (TMX)</translation>
    </message>
    <message>
        <source>expected two coordinates and four walls that are 0 or 1</source>
        <translation>erwartet wurden zwei Koordinaten und vier Wände mit dem Wert 0 oder 1</translation>
    </message>
    <message>
        <source>rows and columns count from 1</source>
        <translation>Zeilen und Spalten zählen ab 1</translation>
    </message>
    <message>
        <source>no line holds two coordinates and four walls</source>
        <translation>keine Zeile enthält zwei Koordinaten und vier Wände</translation>
    </message>
    <message>
        <source>this cell was given before</source>
        <translation>diese Zelle wurde schon angegeben</translation>
    </message>
    <message>
        <source>the file is cut short: it has no line for cell %1 %2</source>
        <translation>die Datei ist unvollständig: Sie hat keine Zeile für die Zelle %1 %2</translation>
    </message>
    <message>
        <source>the header cell,E,W,N,S is missing</source>
        <translation>die Kopfzeile cell,E,W,N,S fehlt</translation>
    </message>
    <message>
        <source>as in pyamaze, the start was taken at the bottom right and the goal at the top left</source>
        <translation>wie in pyamaze wurde der Start unten rechts und das Ziel oben links angenommen</translation>
    </message>
    <message>
        <source>Micromouse numbers</source>
        <translation>Micromouse-Zahlen</translation>
    </message>
    <message>
        <source>pyamaze CSV</source>
        <translation>pyamaze-CSV</translation>
    </message>
    <message>
        <source>walls that only one of their two cells has were taken as shut (%1 of them)</source>
        <translation>Wände, die nur eine ihrer beiden Zellen hat, wurden als geschlossen gewertet (Anzahl: %1)</translation>
    </message>
    <message>
        <source>much of the right border is open, so the file may be cut short</source>
        <translation>ein großer Teil des rechten Rands ist offen, die Datei ist also womöglich unvollständig</translation>
    </message>
    <message>
        <source>a binary micromouse maze has 256 bytes, and this has %1</source>
        <translation>ein binäres Micromouse-Labyrinth hat 256 Bytes, dieses hat %1</translation>
    </message>
    <message>
        <source>it holds exactly 16 x 16 cells, and this maze has %1 x %2</source>
        <translation>es fasst genau 16 x 16 Zellen, dieses Labyrinth hat aber %1 x %2</translation>
    </message>
    <message>
        <source>Micromouse binary</source>
        <translation>Micromouse binär</translation>
    </message>
    <message>
        <source>expected a whole wall of underscores or none</source>
        <translation>erwartet wurde eine ganze Wand aus Unterstrichen oder keine</translation>
    </message>
    <message>
        <source>the bars from here on keep to no even columns</source>
        <translation>die senkrechten Striche folgen ab hier keinen gleichmäßigen Spalten</translation>
    </message>
    <message>
        <source>the maze is cut short: it has no bottom border</source>
        <translation>das Labyrinth ist unvollständig: Der untere Rand fehlt</translation>
    </message>
    <message>
        <source>this row of cells is not as tall as the first; a line may be missing, or each character may be a tile</source>
        <translation>diese Zellenreihe ist nicht so hoch wie die erste; womöglich fehlt eine Zeile, oder jedes Zeichen ist eine Kachel</translation>
    </message>
    <message>
        <source>expected a row of cells between two lines of posts</source>
        <translation>erwartet wurde eine Zellenreihe zwischen zwei Pfostenzeilen</translation>
    </message>
    <message>
        <source>the maze is cut short: no line of posts follows</source>
        <translation>das Labyrinth ist unvollständig: Es folgt keine Pfostenzeile</translation>
    </message>
    <message numerus="yes">
        <source>%1 is outside the maze, whose first line makes it %n cell(s) wide</source>
        <translation>
            <numerusform>%1 liegt außerhalb des Labyrinths, das laut erster Zeile %n Zelle breit ist</numerusform>
            <numerusform>%1 liegt außerhalb des Labyrinths, das laut erster Zeile %n Zellen breit ist</numerusform>
        </translation>
    </message>
    <message>
        <source>the line of posts is cut short</source>
        <translation>die Pfostenzeile ist unvollständig</translation>
    </message>
    <message>
        <source>expected a whole wall of dashes or none, found %1</source>
        <translation>ganze Wand aus Strichen oder keine erwartet, %1 gefunden</translation>
    </message>
    <message>
        <source>expected a post, found %1</source>
        <translation>Pfosten erwartet, %1 gefunden</translation>
    </message>
    <message>
        <source>expected &quot;|&quot; or a space, found %1</source>
        <translation>„|“ oder Leerzeichen erwartet, %1 gefunden</translation>
    </message>
    <message>
        <source>expected a line of posts, or the walls of the line above</source>
        <translation>erwartet wurden eine Pfostenzeile oder die Wände der Zeile darüber</translation>
    </message>
    <message>
        <source>there is no line of posts and walls, such as o---o---o</source>
        <translation>es gibt keine Zeile aus Pfosten und Wänden wie o---o---o</translation>
    </message>
    <message>
        <source>the bottom border is mostly open, so the file may be cut short</source>
        <translation>der untere Rand ist größtenteils offen, die Datei ist also womöglich unvollständig</translation>
    </message>
    <message>
        <source>Aldous-Broder</source>
        <translation>Aldous-Broder</translation>
    </message>
    <message>
        <source>Wanders at random, and opens the wall whenever it enters a cell for the first time.</source>
        <translation>Wandert zufällig umher und öffnet die Wand, sobald er eine Zelle zum ersten Mal betritt.</translation>
    </message>
    <message>
        <source>None: every perfect maze is equally likely.</source>
        <translation>Keine: Jedes perfekte Labyrinth ist gleich wahrscheinlich.</translation>
    </message>
    <message>
        <source>Fast to start and very slow to finish: it finds the last cells only by chance.</source>
        <translation>Anfangs schnell, am Ende sehr langsam: Die letzten Zellen findet er nur durch Zufall.</translation>
    </message>
    <message>
        <source>Exactly one path between any two cells.</source>
        <translation>Genau ein Weg zwischen je zwei Zellen.</translation>
    </message>
    <message>
        <source>Recursive backtracker</source>
        <translation>Rekursives Backtracking</translation>
    </message>
    <message>
        <source>Carves into a random unvisited neighbour, and backs up along its stack when there is none.</source>
        <translation>Gräbt sich zu einem zufälligen unbesuchten Nachbarn und geht auf seinem Stapel zurück, wenn es keinen gibt.</translation>
    </message>
    <message>
        <source>Long winding corridors with few dead ends.</source>
        <translation>Lange, gewundene Gänge mit wenigen Sackgassen.</translation>
    </message>
    <message>
        <source>Two steps per cell. The stack can hold much of the maze.</source>
        <translation>Zwei Schritte pro Zelle. Der Stapel kann einen Großteil des Labyrinths enthalten.</translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation>Binärbaum</translation>
    </message>
    <message>
        <source>Every cell opens north or west, by the toss of a coin.</source>
        <translation>Jede Zelle öffnet sich per Münzwurf nach Norden oder Westen.</translation>
    </message>
    <message>
        <source>A strong diagonal grain. The top row and the left column are corridors.</source>
        <translation>Eine starke diagonale Maserung. Die oberste Zeile und die linke Spalte sind Gänge.</translation>
    </message>
    <message>
        <source>One step per cell, and no memory.</source>
        <translation>Ein Schritt pro Zelle, kein Speicher.</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Höhlen</translation>
    </message>
    <message>
        <source>Scatters rock, smooths it by letting each tile follow the majority around it, and digs tunnels between the caves.</source>
        <translation>Verstreut Fels, glättet ihn, indem jede Kachel der Mehrheit um sie herum folgt, und gräbt Tunnel zwischen den Höhlen.</translation>
    </message>
    <message>
        <source>Wide rounded caverns with islands of rock, and no corridors but the tunnels.</source>
        <translation>Weite, runde Höhlen mit Felsinseln und keine Gänge außer den Tunneln.</translation>
    </message>
    <message>
        <source>One pass over the tiles for each round of smoothing.</source>
        <translation>Ein Durchlauf über die Kacheln pro Glättungsrunde.</translation>
    </message>
    <message>
        <source>Every free tile can be reached.</source>
        <translation>Jede freie Kachel ist erreichbar.</translation>
    </message>
    <message>
        <source>Rock at the start (%)</source>
        <translation>Fels zu Beginn (%)</translation>
    </message>
    <message>
        <source>Rounds of smoothing</source>
        <translation>Glättungsrunden</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>Rekursive Teilung</translation>
    </message>
    <message>
        <source>Cuts the empty grid in two by a wall with one gap, then does the same to each half.</source>
        <translation>Teilt das leere Raster durch eine Wand mit einer Lücke und verfährt dann mit jeder Hälfte ebenso.</translation>
    </message>
    <message>
        <source>Long straight walls and boxes within boxes.</source>
        <translation>Lange, gerade Wände und Kästen in Kästen.</translation>
    </message>
    <message>
        <source>One step per piece of wall, which is about one per cell.</source>
        <translation>Ein Schritt pro Wandstück, also etwa einer pro Zelle.</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>Eller</translation>
    </message>
    <message>
        <source>Finishes one row at a time: joins neighbouring sets at random, and carries every set down to the next row.</source>
        <translation>Vollendet Zeile für Zeile: verbindet benachbarte Mengen zufällig und führt jede Menge in die nächste Zeile weiter.</translation>
    </message>
    <message>
        <source>Slight. The last row has long corridors, since it must join whatever is left.</source>
        <translation>Gering. Die letzte Zeile hat lange Gänge, weil sie alles Übrige verbinden muss.</translation>
    </message>
    <message>
        <source>One step per cell. Remembers only one row.</source>
        <translation>Ein Schritt pro Zelle. Merkt sich nur eine Zeile.</translation>
    </message>
    <message>
        <source>%1 works only on blocks</source>
        <translation>%1 funktioniert nur mit Blöcken</translation>
    </message>
    <message>
        <source>%1 needs square cells in rows and columns</source>
        <translation>%1 braucht quadratische Zellen in Zeilen und Spalten</translation>
    </message>
    <message>
        <source>%1 needs a whole rectangle and cannot follow an outline</source>
        <translation>%1 braucht ein ganzes Rechteck und kann keinem Umriss folgen</translation>
    </message>
    <message>
        <source>the outline is too thin for blocks, which need whole groups of 3 x 3 tiles</source>
        <translation>der Umriss ist zu schmal für Blöcke, die ganze Gruppen von 3 x 3 Kacheln brauchen</translation>
    </message>
    <message>
        <source>there is no generator &quot;%1&quot;; choose from %2</source>
        <translation>es gibt keinen Generator „%1“; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>braid must be a percentage from 0 to 100, not %1</source>
        <translation>die Vernetzung muss ein Prozentwert von 0 bis 100 sein, nicht %1</translation>
    </message>
    <message>
        <source>weave must be a percentage from 0 to 100, not %1</source>
        <translation>das Geflecht muss ein Prozentwert von 0 bis 100 sein, nicht %1</translation>
    </message>
    <message>
        <source>%1 cannot work around crossings, so it cannot weave</source>
        <translation>%1 kann keine Überführungen berücksichtigen und daher nicht flechten</translation>
    </message>
    <message>
        <source>Growing forest</source>
        <translation>Wachsender Wald</translation>
    </message>
    <message>
        <source>Grows several trees at once until they meet, then opens just enough doors to join them.</source>
        <translation>Lässt mehrere Bäume zugleich wachsen, bis sie sich treffen, und öffnet dann gerade genug Türen, um sie zu verbinden.</translation>
    </message>
    <message>
        <source>Districts parted by long walls, which the solution has to go round.</source>
        <translation>Bezirke, getrennt durch lange Wände, um die die Lösung herumführen muss.</translation>
    </message>
    <message>
        <source>About two steps per cell.</source>
        <translation>Etwa zwei Schritte pro Zelle.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Growth from the newest cell (%)</source>
        <translation>Ab neuester (%)</translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation>Wachsender Baum</translation>
    </message>
    <message>
        <source>Keeps a list of active cells and carves from one of them, chosen by a policy.</source>
        <translation>Führt eine Liste aktiver Zellen und gräbt von einer davon aus, die nach einer Regel gewählt wird.</translation>
    </message>
    <message>
        <source>The newest cell gives long corridors, a random one many dead ends, and the oldest straight spokes.</source>
        <translation>Die neueste Zelle ergibt lange Gänge, eine zufällige viele Sackgassen und die älteste gerade Speichen.</translation>
    </message>
    <message>
        <source>Two steps per cell.</source>
        <translation>Zwei Schritte pro Zelle.</translation>
    </message>
    <message>
        <source>Grow from</source>
        <translation>Wachsen ab</translation>
    </message>
    <message>
        <source>Newest or random</source>
        <translation>Neueste oder zufällige</translation>
    </message>
    <message>
        <source>Newest cell</source>
        <translation>Neueste Zelle</translation>
    </message>
    <message>
        <source>Oldest cell</source>
        <translation>Älteste Zelle</translation>
    </message>
    <message>
        <source>Random cell</source>
        <translation>Zufällige Zelle</translation>
    </message>
    <message>
        <source>Newest in the mix (%)</source>
        <translation>Neueste (%)</translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation>Hunt-and-Kill</translation>
    </message>
    <message>
        <source>Carves a random walk until it is stuck, then hunts row by row for a cell to set out from again.</source>
        <translation>Gräbt einen Zufallsweg, bis er feststeckt, und sucht dann Zeile für Zeile eine Zelle, von der aus es weitergeht.</translation>
    </message>
    <message>
        <source>A little over one step per cell. The hunt does not rescan finished rows.</source>
        <translation>Etwas mehr als ein Schritt pro Zelle. Fertige Zeilen werden nicht erneut durchsucht.</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>Kruskal</translation>
    </message>
    <message>
        <source>Tries the walls in random order, and opens each one that parts two sets of cells.</source>
        <translation>Prüft die Wände in zufälliger Reihenfolge und öffnet jede, die zwei Zellenmengen trennt.</translation>
    </message>
    <message>
        <source>Many short dead ends, evenly spread.</source>
        <translation>Viele kurze Sackgassen, gleichmäßig verteilt.</translation>
    </message>
    <message>
        <source>At most one step per wall. Keeps a list of all walls and a set for every cell.</source>
        <translation>Höchstens ein Schritt pro Wand. Führt eine Liste aller Wände und eine Menge für jede Zelle.</translation>
    </message>
    <message>
        <source>North, west, east</source>
        <translation>Nord, West, Ost</translation>
    </message>
    <message>
        <source>Every cell opens north or west and sometimes east, by a hash of the seed and its position. On blocks it draws helper lines, raises the walls and erases the lines.</source>
        <translation>Jede Zelle öffnet sich nach Norden oder Westen und manchmal nach Osten, je nach einem Hash aus Startwert und Position. Bei Blöcken zeichnet er Hilfslinien, errichtet die Wände und löscht die Linien.</translation>
    </message>
    <message>
        <source>The diagonal grain of a binary tree, with longer corridors from west to east.</source>
        <translation>Die diagonale Maserung eines Binärbaums, mit längeren Gängen von West nach Ost.</translation>
    </message>
    <message>
        <source>With east as an extra opening the maze is connected and has loops. With east instead, it splits into regions and may have no solution.</source>
        <translation>Mit Osten als zusätzlicher Öffnung hängt das Labyrinth zusammen und hat Schleifen. Mit Osten als Ersatz zerfällt es in Bereiche und hat womöglich keine Lösung.</translation>
    </message>
    <message>
        <source>Chance of opening east (%)</source>
        <translation>Chance für Osten (%)</translation>
    </message>
    <message>
        <source>East opening</source>
        <translation>Öffnung nach Osten</translation>
    </message>
    <message>
        <source>As well as north or west</source>
        <translation>Zusätzlich zu Nord/West</translation>
    </message>
    <message>
        <source>Instead of north or west</source>
        <translation>Statt Nord/West</translation>
    </message>
    <message>
        <source>Origin shift</source>
        <translation>Wandernder Ursprung</translation>
    </message>
    <message>
        <source>Starts from a simple maze in which every cell points towards an origin. The origin wanders, opening one wall and shutting another, until it has been everywhere.</source>
        <translation>Beginnt mit einem einfachen Labyrinth, in dem jede Zelle zu einem Ursprung zeigt. Der Ursprung wandert, öffnet dabei eine Wand und schließt eine andere, bis er überall gewesen ist.</translation>
    </message>
    <message>
        <source>None to speak of: nothing is left of the first maze.</source>
        <translation>Kaum eine: Vom ersten Labyrinth bleibt nichts übrig.</translation>
    </message>
    <message>
        <source>As slow as Aldous-Broder, since the origin finds the last cells only by chance.</source>
        <translation>So langsam wie Aldous-Broder, weil der Ursprung die letzten Zellen nur durch Zufall findet.</translation>
    </message>
    <message>
        <source>Exactly one path between any two cells, after every step.</source>
        <translation>Genau ein Weg zwischen je zwei Zellen, nach jedem Schritt.</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>Prim</translation>
    </message>
    <message>
        <source>Gives every wall a random weight, and always grows through the lightest wall on the edge of the maze.</source>
        <translation>Gibt jeder Wand ein zufälliges Gewicht und wächst stets durch die leichteste Wand am Rand des Labyrinths.</translation>
    </message>
    <message>
        <source>Many short dead ends, the same texture as Kruskal&apos;s.</source>
        <translation>Viele kurze Sackgassen, dieselbe Struktur wie bei Kruskal.</translation>
    </message>
    <message>
        <source>One step per cell. Keeps the walls of the frontier by weight.</source>
        <translation>Ein Schritt pro Zelle. Hält die Wände der Front nach Gewicht geordnet.</translation>
    </message>
    <message>
        <source>Prim (random frontier)</source>
        <translation>Prim (zufällige Front)</translation>
    </message>
    <message>
        <source>Takes a random cell from those that touch the maze, and joins it to the maze.</source>
        <translation>Nimmt eine zufällige der Zellen, die an das Labyrinth grenzen, und verbindet sie mit ihm.</translation>
    </message>
    <message>
        <source>Passages radiate from the first cell. Very many dead ends and a direct solution.</source>
        <translation>Die Gänge strahlen von der ersten Zelle aus. Sehr viele Sackgassen und eine direkte Lösung.</translation>
    </message>
    <message>
        <source>One step per cell. Keeps only the frontier.</source>
        <translation>Ein Schritt pro Zelle. Merkt sich nur die Front.</translation>
    </message>
    <message>
        <source>Rooms and corridors</source>
        <translation>Räume und Gänge</translation>
    </message>
    <message>
        <source>Scatters rectangular rooms, fills the space between them with corridors, and opens doors until all are joined.</source>
        <translation>Verstreut rechteckige Räume, füllt den Platz dazwischen mit Gängen und öffnet Türen, bis alles verbunden ist.</translation>
    </message>
    <message>
        <source>A dungeon: open rooms with few doors, among winding corridors.</source>
        <translation>Ein Verlies: offene Räume mit wenigen Türen zwischen gewundenen Gängen.</translation>
    </message>
    <message>
        <source>Every cell can be reached. The only loops are inside the rooms.</source>
        <translation>Jede Zelle ist erreichbar. Schleifen gibt es nur innerhalb der Räume.</translation>
    </message>
    <message>
        <source>Longest side of a room</source>
        <translation>Längste Raumseite</translation>
    </message>
    <message>
        <source>Area to cover with rooms (%)</source>
        <translation>Fläche der Räume (%)</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>Sidewinder</translation>
    </message>
    <message>
        <source>Carves each row as runs to the east, and opens one cell of every run to the north.</source>
        <translation>Gräbt jede Zeile als Strecken nach Osten und öffnet eine Zelle jeder Strecke nach Norden.</translation>
    </message>
    <message>
        <source>The top row is one corridor, and the way up to it never leads down.</source>
        <translation>Die oberste Zeile ist ein einziger Gang, und der Weg dorthin führt nie abwärts.</translation>
    </message>
    <message>
        <source>One step per cell. Remembers only the current run.</source>
        <translation>Ein Schritt pro Zelle. Merkt sich nur die aktuelle Strecke.</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>Wilson</translation>
    </message>
    <message>
        <source>Walks at random until it meets the maze, and then carves the walk without its loops.</source>
        <translation>Wandert zufällig, bis er auf das Labyrinth trifft, und gräbt dann den Weg ohne seine Schleifen.</translation>
    </message>
    <message>
        <source>Slow to start, since the first walks have little to meet, then ever faster.</source>
        <translation>Anfangs langsam, weil die ersten Wege kaum etwas treffen können, dann immer schneller.</translation>
    </message>
    <message>
        <source>a weave is limited to 1,000,000 cells</source>
        <translation>ein Geflecht ist auf 1.000.000 Zellen begrenzt</translation>
    </message>
    <message>
        <source>there is no room for a crossing at %1,%2</source>
        <translation>bei %1,%2 ist kein Platz für eine Überführung</translation>
    </message>
    <message>
        <source>a maze of %1 rings has no cells</source>
        <translation>ein Labyrinth mit %1 Ringen hat keine Zellen</translation>
    </message>
    <message>
        <source>%1 rings are past the limit of 1,000,000 cells for the %2 grid, which is %3 rings</source>
        <translation>%1 Ringe überschreiten die Grenze von 1.000.000 Zellen für das Raster %2, die bei %3 Ringen liegt</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Polar</source>
        <translation>Polar</translation>
    </message>
    <message>
        <source>Octagon and square</source>
        <translation>Achteck und Quadrat</translation>
    </message>
    <message>
        <source>Cairo pentagon</source>
        <translation>Kairo-Fünfeck</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Voronoi</source>
        <translation>Voronoi</translation>
    </message>
    <message>
        <source>there is no grid &quot;%1&quot;; choose from %2</source>
        <translation>es gibt kein Raster „%1“; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>a maze of %1 x %2 has no cells</source>
        <translation>ein Labyrinth von %1 x %2 hat keine Zellen</translation>
    </message>
    <message>
        <source>%1 x %2 is past the limit of %3 x %3 for the %4 grid</source>
        <translation>%1 x %2 überschreitet die Grenze von %3 x %3 für das Raster %4</translation>
    </message>
    <message>
        <source>%1 x %2 is past the limit of 1,000,000 cells for the %3 grid</source>
        <translation>%1 x %2 überschreitet die Grenze von 1.000.000 Zellen für das Raster %3</translation>
    </message>
    <message>
        <source>%1 x %2 is too small for level %3: the hardest maze found scores %4, which is level %5; use a larger size</source>
        <translation>%1 x %2 ist zu klein für Stufe %3: Das schwerste gefundene Labyrinth erreicht %4, also Stufe %5; wählen Sie ein größeres Raster</translation>
    </message>
    <message>
        <source>%1 x %2 is too large for level %3: the easiest maze found scores %4, which is level %5; use a smaller size</source>
        <translation>%1 x %2 ist zu groß für Stufe %3: Das leichteste gefundene Labyrinth erreicht %4, also Stufe %5; wählen Sie ein kleineres Raster</translation>
    </message>
    <message>
        <source>these blocks cannot become thin walls: tile %1,%2 is solid, but tiles with two odd coordinates become the cells; erase it</source>
        <translation>diese Blöcke lassen sich nicht in dünne Wände umwandeln: Kachel %1,%2 ist massiv, aber Kacheln mit zwei ungeraden Koordinaten werden zu Zellen; radieren Sie sie aus</translation>
    </message>
    <message>
        <source>these blocks cannot become thin walls: tile %1,%2 is free beside a wall, but tiles with two even coordinates become the corners; fill it</source>
        <translation>diese Blöcke lassen sich nicht in dünne Wände umwandeln: Kachel %1,%2 ist neben einer Wand frei, aber Kacheln mit zwei geraden Koordinaten werden zu Ecken; füllen Sie sie</translation>
    </message>
    <message>
        <source>these blocks cannot become thin walls: with an even size the last row or column must be border, but tile %1,%2 is free</source>
        <translation>diese Blöcke lassen sich nicht in dünne Wände umwandeln: Bei gerader Größe muss die letzte Zeile oder Spalte Rand sein, aber Kachel %1,%2 ist frei</translation>
    </message>
    <message>
        <source>blocks need at least 3 x 3 tiles to become thin walls</source>
        <translation>Blöcke brauchen mindestens 3 x 3 Kacheln, um zu dünnen Wänden zu werden</translation>
    </message>
    <message>
        <source>only a square maze can become blocks</source>
        <translation>nur ein Labyrinth aus Quadraten lässt sich in Blöcke umwandeln</translation>
    </message>
    <message>
        <source>blocks cannot show the crossings of a weave</source>
        <translation>Blöcke können die Überführungen eines Geflechts nicht darstellen</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Opposite sides</source>
        <translation>Gegenüber</translation>
    </message>
    <message>
        <source>Longest path</source>
        <translation>Längster Weg</translation>
    </message>
    <message>
        <source>Edge to centre</source>
        <translation>Vom Rand zur Mitte</translation>
    </message>
    <message>
        <source>this works only on the square grid and on blocks</source>
        <translation>das geht nur auf dem Quadratraster und mit Blöcken</translation>
    </message>
    <message>
        <source>this cannot carry the crossings of a weave along</source>
        <translation>die Überführungen eines Geflechts lassen sich dabei nicht mitnehmen</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Besucht</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Sackgasse</translation>
    </message>
    <message>
        <source>Black hole</source>
        <translation>Schwarzes Loch</translation>
    </message>
    <message>
        <source>Visited from goal</source>
        <translation>Vom Ziel besucht</translation>
    </message>
    <message>
        <source>Goal&apos;s frontier</source>
        <translation>Front des Ziels</translation>
    </message>
    <message>
        <source>Helper line</source>
        <translation>Hilfslinie</translation>
    </message>
    <message>
        <source>Cells carved</source>
        <translation>Gegrabene Zellen</translation>
    </message>
    <message>
        <source>Stack depth</source>
        <translation>Stapeltiefe</translation>
    </message>
    <message>
        <source>Peak frontier</source>
        <translation>Max. Front</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Mengen</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Walk length</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Black holes</source>
        <translation>Schwarze Löcher</translation>
    </message>
    <message>
        <source>the outline is empty: it covers no cell of the grid</source>
        <translation>der Umriss ist leer: Er bedeckt keine Zelle des Rasters</translation>
    </message>
    <message>
        <source>the outline covers only one cell, and a maze needs at least two</source>
        <translation>der Umriss bedeckt nur eine Zelle, ein Labyrinth braucht aber mindestens zwei</translation>
    </message>
    <message>
        <source>this cell is outside the maze</source>
        <translation>diese Zelle liegt außerhalb des Labyrinths</translation>
    </message>
    <message>
        <source>a crossing cannot be right beside another</source>
        <translation>eine Überführung darf nicht direkt neben einer anderen liegen</translation>
    </message>
    <message>
        <source>at this size nothing of the outline would be left</source>
        <translation>bei dieser Größe bliebe vom Umriss nichts übrig</translation>
    </message>
    <message>
        <source>the picture for the outline is empty</source>
        <translation>das Bild für den Umriss ist leer</translation>
    </message>
    <message>
        <source>nothing of the picture is dark enough to show on this grid; use more cells, a bolder picture or another threshold</source>
        <translation>nichts im Bild ist dunkel genug, um auf diesem Raster zu erscheinen; verwenden Sie mehr Zellen, ein kräftigeres Bild oder einen anderen Schwellenwert</translation>
    </message>
    <message>
        <source>no installed font has the character &quot;%1&quot;</source>
        <translation>keine installierte Schriftart hat das Zeichen „%1“</translation>
    </message>
    <message>
        <source>the text for the outline is empty</source>
        <translation>der Text für den Umriss ist leer</translation>
    </message>
    <message>
        <source>this font has no outlines for the text</source>
        <translation>diese Schriftart hat keine Konturen für den Text</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Blume</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Schmetterling</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Tanne</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a page size; use a3, a4, a5, letter, legal, tabloid or a size such as 8.5x11in or 148x210mm</source>
        <translation>„%1“ ist kein Seitenformat; verwenden Sie a3, a4, a5, letter, legal, tabloid oder ein Maß wie 8.5x11in oder 148x210mm</translation>
    </message>
    <message>
        <source>each side of a page must be from 20 mm to 5080 mm long</source>
        <translation>jede Kante einer Seite muss 20 mm bis 5080 mm lang sein</translation>
    </message>
    <message>
        <source>the poster is past the limit of 1,000 pages; use fewer pages across</source>
        <translation>das Poster überschreitet die Grenze von 1.000 Seiten; verwenden Sie weniger Seiten in der Breite</translation>
    </message>
    <message>
        <source>Row %1 of %2, column %3 of %4</source>
        <translation>Zeile %1 von %2, Spalte %3 von %4</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Expands the cell with the least sum of the cost so far, g, and an estimate of the cost to come, h.</source>
        <translation>Expandiert die Zelle mit der kleinsten Summe aus den bisherigen Kosten g und den geschätzten Restkosten h.</translation>
    </message>
    <message>
        <source>Leans towards the goal, and more so with a greater weight.</source>
        <translation>Strebt zum Ziel, umso stärker, je größer das Gewicht ist.</translation>
    </message>
    <message>
        <source>Far fewer cells than Dijkstra in open space, and nearly as many in a winding maze.</source>
        <translation>Im Freien weit weniger Zellen als Dijkstra, in einem gewundenen Labyrinth fast ebenso viele.</translation>
    </message>
    <message>
        <source>Finds a cheapest path, unless the weight is above 1 or the heuristic overestimates on this grid.</source>
        <translation>Findet einen günstigsten Weg, außer das Gewicht liegt über 1 oder die Heuristik überschätzt auf diesem Raster.</translation>
    </message>
    <message>
        <source>Weight of the estimate</source>
        <translation>Gewicht von h</translation>
    </message>
    <message>
        <source>A* from both ends</source>
        <translation>A* von beiden Enden</translation>
    </message>
    <message>
        <source>Runs A* from the start and from the goal by turns, and goes on after they meet until no cheaper path is possible.</source>
        <translation>Führt A* abwechselnd vom Start und vom Ziel aus und macht nach dem Treffen weiter, bis kein günstigerer Weg mehr möglich ist.</translation>
    </message>
    <message>
        <source>Each search leans towards the other end.</source>
        <translation>Jede Suche strebt zum anderen Ende.</translation>
    </message>
    <message>
        <source>Sometimes fewer cells than A*, sometimes more. It stops early if either end is shut in.</source>
        <translation>Mal weniger Zellen als A*, mal mehr. Endet früh, wenn Start oder Ziel eingeschlossen ist.</translation>
    </message>
    <message>
        <source>Finds a cheapest path, unless the heuristic overestimates on this grid.</source>
        <translation>Findet einen günstigsten Weg, außer die Heuristik überschätzt auf diesem Raster.</translation>
    </message>
    <message>
        <source>Flood fill from both ends</source>
        <translation>Fluten von beiden Enden</translation>
    </message>
    <message>
        <source>Floods from the start and from the goal by turns, a whole ring at a time, until the two meet.</source>
        <translation>Flutet abwechselnd vom Start und vom Ziel aus, jeweils einen ganzen Ring, bis sich beide treffen.</translation>
    </message>
    <message>
        <source>None, and it ignores costs.</source>
        <translation>Keine, und Kosten werden ignoriert.</translation>
    </message>
    <message>
        <source>Two small floods in place of one large one. It stops early if either end is shut in.</source>
        <translation>Zwei kleine Fluten statt einer großen. Endet früh, wenn Start oder Ziel eingeschlossen ist.</translation>
    </message>
    <message>
        <source>Finds a path with the fewest moves, if there is one.</source>
        <translation>Findet einen Weg mit den wenigsten Zügen, falls es einen gibt.</translation>
    </message>
    <message>
        <source>Flood fill (breadth first)</source>
        <translation>Fluten (Breitensuche)</translation>
    </message>
    <message>
        <source>Spreads from the start like water, one ring of cells at a time.</source>
        <translation>Breitet sich vom Start wie Wasser aus, Ring für Ring.</translation>
    </message>
    <message>
        <source>None: it does not know where the goal is, and it ignores costs.</source>
        <translation>Keine: Es weiß nicht, wo das Ziel liegt, und ignoriert Kosten.</translation>
    </message>
    <message>
        <source>Expands every cell that is nearer than the goal.</source>
        <translation>Expandiert jede Zelle, die näher liegt als das Ziel.</translation>
    </message>
    <message>
        <source>Dead-end filling</source>
        <translation>Sackgassen füllen</translation>
    </message>
    <message>
        <source>Fills every dead end back to its junction, then floods what is left to pick a way through any loops and rooms.</source>
        <translation>Füllt jede Sackgasse bis zu ihrer Abzweigung und flutet dann den Rest, um einen Weg durch Schleifen und Räume zu wählen.</translation>
    </message>
    <message>
        <source>None. It sees the whole maze at once, and works in reading order.</source>
        <translation>Keine. Es sieht das ganze Labyrinth auf einmal und arbeitet in Leserichtung.</translation>
    </message>
    <message>
        <source>Looks at every cell, however near the goal is.</source>
        <translation>Betrachtet jede Zelle, wie nah das Ziel auch ist.</translation>
    </message>
    <message>
        <source>Depth first</source>
        <translation>Tiefensuche</translation>
    </message>
    <message>
        <source>Follows one passage as far as it goes, and backs up to the last junction when it is stuck.</source>
        <translation>Folgt einem Gang, so weit er führt, und kehrt zur letzten Abzweigung zurück, wenn es nicht weitergeht.</translation>
    </message>
    <message>
        <source>Tries a cell&apos;s sides clockwise, wherever the goal is.</source>
        <translation>Probiert die Seiten einer Zelle im Uhrzeigersinn, wo das Ziel auch liegt.</translation>
    </message>
    <message>
        <source>Anything from the length of the path to every cell, by luck.</source>
        <translation>Je nach Glück alles zwischen der Weglänge und sämtlichen Zellen.</translation>
    </message>
    <message>
        <source>Finds a path if there is one, but it may be very long.</source>
        <translation>Findet einen Weg, falls es einen gibt, aber er kann sehr lang sein.</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Always expands the cell that is cheapest to reach from the start.</source>
        <translation>Expandiert stets die Zelle, die vom Start aus am günstigsten zu erreichen ist.</translation>
    </message>
    <message>
        <source>Spreads slowly through mud and water. It does not know where the goal is.</source>
        <translation>Breitet sich in Schlamm und Wasser langsam aus. Weiß nicht, wo das Ziel liegt.</translation>
    </message>
    <message>
        <source>Expands every cell that is cheaper to reach than the goal.</source>
        <translation>Expandiert jede Zelle, die günstiger zu erreichen ist als das Ziel.</translation>
    </message>
    <message>
        <source>Finds a cheapest path, if there is one.</source>
        <translation>Findet einen günstigsten Weg, falls es einen gibt.</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>Heuristik</translation>
    </message>
    <message>
        <source>Best for the grid</source>
        <translation>Passend zum Raster</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>Manhattan</translation>
    </message>
    <message>
        <source>Octile</source>
        <translation>Oktil</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Luftlinie</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>Tschebyschow</translation>
    </message>
    <message>
        <source>it backed out to the start on every try (%1 in all)</source>
        <translation>er ist bei jedem Versuch zum Start zurückgekehrt (insgesamt %1)</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Entdecker</translation>
    </message>
    <message>
        <source>Walks with no map, towards the goal where it can and never onto its own trail. A cell with no way on becomes a black hole. If it backs out entirely, it starts afresh with shuffled priorities.</source>
        <translation>Geht ohne Karte, möglichst zum Ziel hin und nie auf die eigene Spur. Eine Zelle ohne Ausweg wird zum Schwarzen Loch. Muss er ganz zurück, beginnt er mit neu gemischten Prioritäten von vorn.</translation>
    </message>
    <message>
        <source>Prefers the goal&apos;s direction: across first, then up or down.</source>
        <translation>Bevorzugt die Richtung des Ziels: erst waagerecht, dann auf- oder abwärts.</translation>
    </message>
    <message>
        <source>At most two moves per cell in each try.</source>
        <translation>Höchstens zwei Züge pro Zelle in jedem Versuch.</translation>
    </message>
    <message>
        <source>Reaches any goal that can be reached, but never concludes that there is no way. In the editor it keeps trying, and notices a wall that you open.</source>
        <translation>Erreicht jedes erreichbare Ziel, folgert aber nie, dass es keinen Weg gibt. Im Editor versucht er es weiter und bemerkt eine Wand, die Sie öffnen.</translation>
    </message>
    <message>
        <source>Tries when nobody is watching</source>
        <translation>Versuche ohne Animation</translation>
    </message>
    <message>
        <source>Greedy best first</source>
        <translation>Gierige Bestensuche</translation>
    </message>
    <message>
        <source>Always expands the cell that looks nearest to the goal.</source>
        <translation>Expandiert stets die Zelle, die dem Ziel am nächsten scheint.</translation>
    </message>
    <message>
        <source>Heads straight for the goal, through mud and into any pocket on the way.</source>
        <translation>Steuert geradewegs aufs Ziel zu, durch Schlamm und in jede Nische unterwegs.</translation>
    </message>
    <message>
        <source>Very few cells in the open, and many behind a wall that faces the goal.</source>
        <translation>Sehr wenige Zellen im Freien und viele hinter einer Wand, die vor dem Ziel steht.</translation>
    </message>
    <message>
        <source>Finds a path if there is one, but often not the shortest.</source>
        <translation>Findet einen Weg, falls es einen gibt, aber oft nicht den kürzesten.</translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation>Sprungpunktsuche</translation>
    </message>
    <message>
        <source>A* that leaps along straight lines, and stops only where the end of a wall makes a turn worth while.</source>
        <translation>A*, das entlang gerader Linien springt und nur dort anhält, wo sich am Ende einer Wand das Abbiegen lohnt.</translation>
    </message>
    <message>
        <source>Of many equally short paths it follows just one, with few turns.</source>
        <translation>Von vielen gleich kurzen Wegen folgt sie nur einem, mit wenigen Kurven.</translation>
    </message>
    <message>
        <source>Very few steps in open rooms, but each step scans whole lines of tiles.</source>
        <translation>Sehr wenige Schritte in offenen Räumen, aber jeder Schritt durchsucht ganze Kachelreihen.</translation>
    </message>
    <message>
        <source>Finds a shortest path, if there is one. Needs blocks with equal costs.</source>
        <translation>Findet einen kürzesten Weg, falls es einen gibt. Braucht Blöcke mit gleichen Kosten.</translation>
    </message>
    <message>
        <source>Micromouse</source>
        <translation>Micromouse</translation>
    </message>
    <message>
        <source>Assumes that every wall that it has not seen is open, and runs the shortest route on that map. When a wall blocks the route, it floods the map again.</source>
        <translation>Nimmt an, dass jede noch nicht gesehene Wand offen ist, und fährt die kürzeste Route auf dieser Karte. Versperrt eine Wand die Route, flutet sie die Karte neu.</translation>
    </message>
    <message>
        <source>Hopeful: it tries whatever might be a short cut.</source>
        <translation>Optimistisch: Sie probiert alles, was eine Abkürzung sein könnte.</translation>
    </message>
    <message>
        <source>One step per move, and a partial flood for each wall that surprises it.</source>
        <translation>Ein Schritt pro Zug und ein teilweises Fluten für jede unerwartete Wand.</translation>
    </message>
    <message>
        <source>Finds a path if there is one. A first run is not always the shortest.</source>
        <translation>Findet einen Weg, falls es einen gibt. Der erste Lauf ist nicht immer der kürzeste.</translation>
    </message>
    <message>
        <source>it is circling: its course leads back to the same wall</source>
        <translation>er läuft im Kreis: Sein Kurs führt zur selben Wand zurück</translation>
    </message>
    <message>
        <source>it has been all round the outer wall, and no goal lies along it</source>
        <translation>er hat die ganze Außenwand umrundet, und an ihr liegt kein Ziel</translation>
    </message>
    <message>
        <source>Pledge</source>
        <translation>Pledge</translation>
    </message>
    <message>
        <source>Walks in one fixed direction. At an obstacle it follows the wall and counts its turns, and lets go when they add up to nothing.</source>
        <translation>Geht in eine feste Richtung. An einem Hindernis folgt er der Wand, zählt seine Drehungen und lässt los, wenn ihre Summe null ist.</translation>
    </message>
    <message>
        <source>Leaves islands behind and ends up on the outer wall.</source>
        <translation>Lässt Inseln hinter sich und landet an der Außenwand.</translation>
    </message>
    <message>
        <source>A few steps per passage. It remembers one number.</source>
        <translation>Wenige Schritte pro Gang. Er merkt sich eine einzige Zahl.</translation>
    </message>
    <message>
        <source>Finds a goal on the outer wall, from anywhere. It may miss one in the interior, and then it gives up.</source>
        <translation>Findet von überall ein Ziel an der Außenwand. Eines im Inneren kann er verfehlen und gibt dann auf.</translation>
    </message>
    <message numerus="yes">
        <source>it reached its limit of %n move(s)</source>
        <translation>
            <numerusform>sie hat ihre Grenze von %n Zug erreicht</numerusform>
            <numerusform>sie hat ihre Grenze von %n Zügen erreicht</numerusform>
        </translation>
    </message>
    <message>
        <source>Random mouse</source>
        <translation>Zufallsmaus</translation>
    </message>
    <message>
        <source>Runs along the corridor, and takes a random way on at every junction.</source>
        <translation>Läuft den Gang entlang und nimmt an jeder Abzweigung einen zufälligen Weg.</translation>
    </message>
    <message>
        <source>None, and no memory: it visits the same places again and again.</source>
        <translation>Keine, und kein Gedächtnis: Sie besucht dieselben Stellen immer wieder.</translation>
    </message>
    <message>
        <source>Can take thousands of times more moves than the path has.</source>
        <translation>Kann tausendfach mehr Züge brauchen, als der Weg hat.</translation>
    </message>
    <message>
        <source>None. It gives up at its limit of moves.</source>
        <translation>Keine. Sie gibt auf, wenn ihre Höchstzahl an Zügen erreicht ist.</translation>
    </message>
    <message>
        <source>Most moves</source>
        <translation>Höchstzahl der Züge</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>Kein Weg</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Gab auf</translation>
    </message>
    <message>
        <source>%1 needs equal costs, and this maze has mud or water</source>
        <translation>%1 braucht gleiche Kosten, dieses Labyrinth hat aber Schlamm oder Wasser</translation>
    </message>
    <message>
        <source>the maze has no start</source>
        <translation>das Labyrinth hat keinen Start</translation>
    </message>
    <message>
        <source>the maze has no goal</source>
        <translation>das Labyrinth hat kein Ziel</translation>
    </message>
    <message>
        <source>the start is inside a wall</source>
        <translation>der Start liegt in einer Wand</translation>
    </message>
    <message>
        <source>the goal is inside a wall</source>
        <translation>das Ziel liegt in einer Wand</translation>
    </message>
    <message>
        <source>there is no solver &quot;%1&quot;; choose from %2</source>
        <translation>es gibt keinen Löser „%1“; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>diagonal moves need a block maze</source>
        <translation>diagonale Züge brauchen ein Blocklabyrinth</translation>
    </message>
    <message>
        <source>no goal can be reached from the start</source>
        <translation>vom Start aus ist kein Ziel erreichbar</translation>
    </message>
    <message>
        <source>Trémaux</source>
        <translation>Trémaux</translation>
    </message>
    <message>
        <source>Chalks every passage that it walks, prefers unmarked ones, and turns back on meeting its own marks.</source>
        <translation>Markiert jeden begangenen Gang mit Kreide, bevorzugt unmarkierte und kehrt um, wenn er auf eigene Zeichen trifft.</translation>
    </message>
    <message>
        <source>None: it chooses among unmarked passages at random.</source>
        <translation>Keine: Er wählt zufällig unter den unmarkierten Gängen.</translation>
    </message>
    <message>
        <source>Walks each passage at most twice.</source>
        <translation>Geht jeden Gang höchstens zweimal.</translation>
    </message>
    <message>
        <source>Finds a path if there is one, but not always the shortest.</source>
        <translation>Findet einen Weg, falls es einen gibt, aber nicht immer den kürzesten.</translation>
    </message>
    <message>
        <source>Hand on the wall</source>
        <translation>Hand an der Wand</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>it is circling: the wall that it follows does not lead to a goal</source>
        <translation>er läuft im Kreis: Die Wand, der er folgt, führt zu keinem Ziel</translation>
    </message>
    <message>
        <source>Wall follower</source>
        <translation>Wandfolger</translation>
    </message>
    <message>
        <source>Keeps one hand on the wall and walks.</source>
        <translation>Lässt eine Hand an der Wand und geht los.</translation>
    </message>
    <message>
        <source>Explores every branch on the side of its hand.</source>
        <translation>Erkundet jeden Abzweig auf der Seite seiner Hand.</translation>
    </message>
    <message>
        <source>Walks each passage at most twice, and needs no memory.</source>
        <translation>Geht jeden Gang höchstens zweimal und braucht keinen Speicher.</translation>
    </message>
    <message>
        <source>Solves every perfect maze. With loops it may circle an island, and then it gives up.</source>
        <translation>Löst jedes perfekte Labyrinth. Bei Schleifen umkreist er womöglich eine Insel und gibt dann auf.</translation>
    </message>
    <message>
        <source>the picture is too large for the clipboard; export it instead</source>
        <translation>das Bild ist zu groß für die Zwischenablage; exportieren Sie es stattdessen</translation>
    </message>
    <message>
        <source>Paint Mud</source>
        <translation>Schlamm malen</translation>
    </message>
    <message>
        <source>Paint Water</source>
        <translation>Wasser malen</translation>
    </message>
    <message>
        <source>Dry Out</source>
        <translation>Trockenlegen</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Schlamm</translation>
    </message>
    <message>
        <source>Paint mud, which costs %1 to enter instead of 1. With Shift it dries out.</source>
        <translation>Malt Schlamm, dessen Betreten %1 statt 1 kostet. Mit Umschalt wird er trockengelegt.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Paint water, which costs %1 to enter instead of 1. With Shift it dries out.</source>
        <translation>Malt Wasser, dessen Betreten %1 statt 1 kostet. Mit Umschalt wird es trockengelegt.</translation>
    </message>
    <message>
        <source>Remove Crossing</source>
        <translation>Überführung entfernen</translation>
    </message>
    <message>
        <source>Add Crossing</source>
        <translation>Überführung hinzufügen</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Überführung</translation>
    </message>
    <message>
        <source>Click a cell to make one passage run over another there, or to undo that.</source>
        <translation>Ein Klick auf eine Zelle führt dort einen Gang über einen anderen oder hebt das auf.</translation>
    </message>
    <message>
        <source>Remove Goal</source>
        <translation>Ziel entfernen</translation>
    </message>
    <message>
        <source>Add Goal</source>
        <translation>Ziel hinzufügen</translation>
    </message>
    <message>
        <source>Move Goal</source>
        <translation>Ziel verschieben</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Start verschieben</translation>
    </message>
    <message>
        <source>Start and Goal</source>
        <translation>Start und Ziel</translation>
    </message>
    <message>
        <source>One click sets the start and the next the goal. Shift+click adds or removes another goal.</source>
        <translation>Ein Klick setzt den Start, der nächste das Ziel. Umschalt+Klick setzt oder entfernt ein weiteres Ziel.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Drag over walls, blocks, mud and water to remove them.</source>
        <translation>Ziehen Sie über Wände, Blöcke, Schlamm und Wasser, um sie zu entfernen.</translation>
    </message>
    <message>
        <source>Remove Line</source>
        <translation>Linie entfernen</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>Linie zeichnen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Drag, or click twice, to lay a straight run of walls or blocks. With Shift it removes them.</source>
        <translation>Ziehen oder zweimal klicken setzt eine gerade Reihe Wände oder Blöcke. Umschalt entfernt sie.</translation>
    </message>
    <message>
        <source>that would take out the whole maze; cut it apart with the outline brush first</source>
        <translation>das würde das ganze Labyrinth entfernen; zerteilen Sie es zuerst mit dem Umrisspinsel</translation>
    </message>
    <message>
        <source>Paint Outline</source>
        <translation>Umriss malen</translation>
    </message>
    <message>
        <source>Outline Brush</source>
        <translation>Umrisspinsel</translation>
    </message>
    <message>
        <source>Drag to take cells out of the maze. Start outside the outline to put them back.</source>
        <translation>Ziehen nimmt Zellen aus dem Labyrinth. Außerhalb des Umrisses begonnen, fügt es sie wieder ein.</translation>
    </message>
    <message>
        <source>Outline Bucket</source>
        <translation>Umriss füllen</translation>
    </message>
    <message>
        <source>Click a piece of the maze to take it out, or a gap in the outline to fill it.</source>
        <translation>Ein Klick entfernt einen Teil des Labyrinths oder füllt eine Lücke im Umriss.</translation>
    </message>
    <message>
        <source>Remove Wall</source>
        <translation>Wand entfernen</translation>
    </message>
    <message>
        <source>Add Wall</source>
        <translation>Wand setzen</translation>
    </message>
    <message>
        <source>Draw Walls</source>
        <translation>Wände zeichnen</translation>
    </message>
    <message>
        <source>Carve Passage</source>
        <translation>Gang graben</translation>
    </message>
    <message>
        <source>Lay Blocks</source>
        <translation>Blöcke setzen</translation>
    </message>
    <message>
        <source>Remove Blocks</source>
        <translation>Blöcke entfernen</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Click a wall to toggle it. Drag along lines to draw, through cells to carve. Drag S or G to move it.</source>
        <translation>Klicken schaltet eine Wand um. Ziehen zeichnet auf Linien, gräbt durch Zellen und verschiebt S oder G.</translation>
    </message>
    <message>
        <source>Play the Maze</source>
        <translation>Labyrinth spielen</translation>
    </message>
    <message>
        <source>Trace the maze with the mouse or the arrow keys. Esc starts again.</source>
        <translation>Fahren Sie das Labyrinth mit der Maus oder den Pfeiltasten ab. Esc beginnt von vorn.</translation>
    </message>
    <message>
        <source>Draw Room</source>
        <translation>Raum zeichnen</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Rechteck zeichnen</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Drag, or click two corners, to wall in an area. With Shift it also clears the inside.</source>
        <translation>Ziehen oder zwei Ecken anklicken ummauert eine Fläche. Umschalt leert auch das Innere.</translation>
    </message>
    <message>
        <source>Select a Rectangle</source>
        <translation>Rechteck auswählen</translation>
    </message>
    <message>
        <source>Drag to select; Shift adds and Ctrl takes away. Drag a selection to move it, or right-click it for more.</source>
        <translation>Ziehen wählt aus; Umschalt fügt hinzu, Strg zieht ab. Eine Auswahl lässt sich ziehen; Rechtsklick zeigt mehr.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Draw around cells to select them; Shift adds and Ctrl takes away. Right-click the selection for more.</source>
        <translation>Umfahren Sie Zellen, um sie auszuwählen; Umschalt fügt hinzu, Strg zieht ab. Rechtsklick zeigt mehr.</translation>
    </message>
    <message>
        <source>Draw Solution</source>
        <translation>Lösung zeichnen</translation>
    </message>
    <message>
        <source>Draw the Solution</source>
        <translation>Lösung zeichnen</translation>
    </message>
    <message>
        <source>Drag from start to goal, then Generate. Move back to shorten the line, or press on it to go on from there.</source>
        <translation>Vom Start zum Ziel ziehen, dann „Erzeugen“. Zurückziehen kürzt die Linie, ein Klick darauf setzt dort fort.</translation>
    </message>
    <message>
        <source>end the comparison first</source>
        <translation>beenden Sie zuerst den Vergleich</translation>
    </message>
    <message>
        <source>the maze is no longer in the book</source>
        <translation>das Labyrinth ist nicht mehr im Buch</translation>
    </message>
    <message>
        <source>the drawn solution does not fit the new size or outline; change that, or do without the drawn solution</source>
        <translation>die gezeichnete Lösung passt nicht zur neuen Größe oder zum Umriss; ändern Sie das, oder verzichten Sie auf die gezeichnete Lösung</translation>
    </message>
    <message>
        <source>level and weave do not apply around a drawn solution or locked cells</source>
        <translation>Stufe und Geflecht gelten nicht um eine gezeichnete Lösung oder gesperrte Zellen</translation>
    </message>
    <message>
        <source>some locked cells lie outside the new maze and are left out</source>
        <translation>einige gesperrte Zellen liegen außerhalb des neuen Labyrinths und entfallen</translation>
    </message>
    <message>
        <source>another of the files would go to the same place</source>
        <translation>eine andere der Dateien käme an dieselbe Stelle</translation>
    </message>
    <message>
        <source>level and weave do not apply to a hidden picture</source>
        <translation>Stufe und Geflecht gelten nicht für ein verstecktes Bild</translation>
    </message>
    <message>
        <source>the picture takes the place of the drawn solution and locks</source>
        <translation>das Bild ersetzt die gezeichnete Lösung und die Sperren</translation>
    </message>
    <message>
        <source>%1 cannot make this maze, so applying it switches the generator to %2</source>
        <translation>%1 kann dieses Labyrinth nicht erzeugen, daher wechselt der Generator beim Anwenden zu %2</translation>
    </message>
    <message>
        <source>the outline cuts off part of the drawn solution or the locked cells</source>
        <translation>der Umriss schneidet einen Teil der gezeichneten Lösung oder der gesperrten Zellen ab</translation>
    </message>
    <message>
        <source>the drawn solution and locks cannot be kept on another kind of grid</source>
        <translation>die gezeichnete Lösung und die Sperren lassen sich auf einer anderen Rasterart nicht behalten</translation>
    </message>
    <message>
        <source>Grand master</source>
        <translation>Großmeister</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>with these ends the maze is of level %1 (%2), no longer %3 (%4)</source>
        <translation>mit diesem Start und Ziel hat das Labyrinth Stufe %1 (%2), nicht mehr %3 (%4)</translation>
    </message>
    <message>
        <source>both levels must be 0, or neither</source>
        <translation>beide Stufen müssen 0 sein, oder keine</translation>
    </message>
    <message>
        <source>My First Mazes</source>
        <translation>Meine ersten Labyrinthe</translation>
    </message>
    <message>
        <source>Mazes for Experts</source>
        <translation>Labyrinthe für Experten</translation>
    </message>
    <message>
        <source>For small children</source>
        <translation>Für kleine Kinder</translation>
    </message>
    <message>
        <source>For experts</source>
        <translation>Für Experten</translation>
    </message>
    <message>
        <source>a room needs at least two cells each way; drag out a larger one</source>
        <translation>ein Raum braucht in jeder Richtung mindestens zwei Zellen; ziehen Sie einen größeren auf</translation>
    </message>
    <message>
        <source>the room leaves no space for a maze; drag out a smaller one</source>
        <translation>der Raum lässt keinen Platz für ein Labyrinth; ziehen Sie einen kleineren auf</translation>
    </message>
    <message>
        <source>the room would touch the crossing at %1,%2; remove that, or put the room elsewhere</source>
        <translation>der Raum würde die Überführung bei %1,%2 berühren; entfernen Sie diese, oder setzen Sie den Raum woandershin</translation>
    </message>
    <message>
        <source>the room would cut the maze into %1 parts; give it as many doors, or leave a way round it</source>
        <translation>der Raum würde das Labyrinth in %1 Teile schneiden; geben Sie ihm ebenso viele Türen, oder lassen Sie einen Weg außen herum</translation>
    </message>
    <message>
        <source>the room has space for only %1 of its doors; ask for fewer, or drag out a larger one</source>
        <translation>der Raum hat nur Platz für %1 seiner Türen; verlangen Sie weniger, oder ziehen Sie einen größeren auf</translation>
    </message>
    <message>
        <source>a maze of over %1 cells is too large to craft, so this one is the backtracker&apos;s</source>
        <translation>ein Labyrinth mit über %1 Zellen ist zu groß zum Ausfeilen, daher stammt dieses vom Backtracker</translation>
    </message>
    <message>
        <source>crafting spends no more effort than on %1 cells, so this maze may have fewer forks or another length than was asked for</source>
        <translation>das Ausfeilen treibt nicht mehr Aufwand als für %1 Zellen, daher kann dieses Labyrinth weniger Gabelungen oder eine andere Länge haben als verlangt</translation>
    </message>
    <message>
        <source>Crafted</source>
        <translation>Ausgefeilt</translation>
    </message>
    <message>
        <source>Starts from a backtracker&apos;s maze. Opens one wall and shuts another, over and over, and keeps the swaps that make a better puzzle.</source>
        <translation>Beginnt mit einem Labyrinth des Backtrackers. Öffnet immer wieder eine Wand, schließt eine andere und behält jeden Tausch, der das Rätsel besser macht.</translation>
    </message>
    <message>
        <source>Winding corridors, a solution that tours the page, and many wrong turns that do not end within sight.</source>
        <translation>Gewundene Gänge, eine Lösung über die ganze Seite und viele Irrwege, die nicht in Sichtweite enden.</translation>
    </message>
    <message>
        <source>Tries many swaps for each cell. On a huge grid it stops early.</source>
        <translation>Probiert für jede Zelle viele Tausche. Auf einem riesigen Raster hört er früher auf.</translation>
    </message>
    <message>
        <source>Exactly one path between any two cells, after every swap.</source>
        <translation>Genau ein Weg zwischen je zwei Zellen, nach jedem Tausch.</translation>
    </message>
    <message>
        <source>Trickiness</source>
        <translation>Tücke</translation>
    </message>
    <message>
        <source>%1 has a texture of its own, and cannot follow a bias or a flow</source>
        <translation>%1 hat eine eigene Textur und kann keiner Tendenz und keinem Verlauf folgen</translation>
    </message>
    <message>
        <source>In rings</source>
        <translation>In Ringen</translation>
    </message>
    <message>
        <source>In rays</source>
        <translation>In Strahlen</translation>
    </message>
    <message>
        <source>In a spiral</source>
        <translation>Als Spirale</translation>
    </message>
    <message>
        <source>Along the outline</source>
        <translation>Am Umriss entlang</translation>
    </message>
    <message>
        <source>a score must be from 0 to %1, not %2</source>
        <translation>eine Punktzahl muss zwischen 0 und %1 liegen, nicht bei %2</translation>
    </message>
    <message>
        <source>%1 x %2 is too small for a score of %3: the hardest maze found scores %4; use a larger size</source>
        <translation>%1 x %2 ist zu klein für %3 Punkte: das schwerste gefundene Labyrinth hat %4; wählen Sie eine größere Größe</translation>
    </message>
    <message>
        <source>Random, far apart</source>
        <translation>Zufällig, weit getrennt</translation>
    </message>
    <message>
        <source>Erase Flow</source>
        <translation>Verlauf löschen</translation>
    </message>
    <message>
        <source>Paint Flow</source>
        <translation>Verlauf malen</translation>
    </message>
    <message>
        <source>Flow Brush</source>
        <translation>Verlaufspinsel</translation>
    </message>
    <message>
        <source>Paint the way that passages should run, then generate. Shift+click takes a stroke away.</source>
        <translation>Malen Sie, wie die Gänge laufen sollen, und erzeugen Sie dann. Umschalt+Klick entfernt einen Strich.</translation>
    </message>
    <message>
        <source>Building the room…</source>
        <translation>Der Raum wird gebaut…</translation>
    </message>
    <message>
        <source>The maze was left as it was.</source>
        <translation>Das Labyrinth blieb unverändert.</translation>
    </message>
    <message>
        <source>Add Room</source>
        <translation>Raum hinzufügen</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>its open areas make this maze one of level %1; the crafted generator keeps to a level</source>
        <translation>durch seine offenen Flächen hat dieses Labyrinth Stufe %1; der Generator Ausgefeilt hält eine Stufe ein</translation>
    </message>
    <message>
        <source>Length, %</source>
        <translation>Länge, %</translation>
    </message>
    <message>
        <source>a weave of over %1% leaves few walls to craft with, so this maze may have fewer forks</source>
        <translation>ein Geflecht von über %1% lässt wenige Wände zum Gestalten übrig, daher hat dieses Labyrinth vielleicht weniger Gabelungen</translation>
    </message>
    <message>
        <source>Moving the opening…</source>
        <translation>Die Öffnung wird versetzt…</translation>
    </message>
    <message>
        <source>blocks cannot be cut to a curve; choose a grid with thin walls</source>
        <translation>Blöcke lassen sich nicht auf eine Kurve zuschneiden; wählen Sie ein Raster mit dünnen Wänden</translation>
    </message>
    <message>
        <source>a fitted maze is limited to a grid of 250,000 cells</source>
        <translation>ein eingepasstes Labyrinth ist auf ein Raster von 250.000 Zellen begrenzt</translation>
    </message>
    <message>
        <source>at this size the picture has no room for a maze; use more cells, or a picture with larger areas</source>
        <translation>bei dieser Größe bietet das Bild keinen Platz für ein Labyrinth; verwenden Sie mehr Zellen oder ein Bild mit größeren Flächen</translation>
    </message>
    <message>
        <source>the fitted cells are damaged</source>
        <translation>die zugeschnittenen Zellen sind beschädigt</translation>
    </message>
    <message>
        <source>the outline is empty</source>
        <translation>der Umriss ist leer</translation>
    </message>
    <message>
        <source>cells under 2 mm wide leave the walls little room to show the photograph; use fewer cells or a larger page</source>
        <translation>Zellen unter 2 mm Breite lassen den Wänden kaum Platz für die Fotografie; verwenden Sie weniger Zellen oder eine größere Seite</translation>
    </message>
    <message>
        <source>the picture has too much fine detail; use a simpler drawing, or make a photograph maze of it</source>
        <translation>das Bild hat zu viele feine Einzelheiten; verwenden Sie eine einfachere Zeichnung oder machen Sie ein Fotolabyrinth daraus</translation>
    </message>
    <message>
        <source>the picture shows no shape; use a bolder picture or another threshold</source>
        <translation>das Bild zeigt keine Form; verwenden Sie ein kräftigeres Bild oder eine andere Schwelle</translation>
    </message>
    <message>
        <source>the picture shows no lines; use a bolder drawing or a higher threshold</source>
        <translation>das Bild zeigt keine Linien; verwenden Sie eine kräftigere Zeichnung oder eine höhere Schwelle</translation>
    </message>
    <message>
        <source>the drawing&apos;s lines enclose no area large enough for a maze; close the gaps in its outer line, or use a drawing with larger areas</source>
        <translation>die Linien der Zeichnung umschließen keine Fläche, die groß genug für ein Labyrinth ist; schließen Sie die Lücken in der Außenlinie oder verwenden Sie eine Zeichnung mit größeren Flächen</translation>
    </message>
    <message>
        <source>there is no region with room for a maze at %1,%2</source>
        <translation>bei %1,%2 liegt keine Fläche mit Platz für ein Labyrinth</translation>
    </message>
    <message>
        <source>the maze needs at least one region of the drawing</source>
        <translation>das Labyrinth braucht mindestens eine Fläche der Zeichnung</translation>
    </message>
    <message>
        <source>%1 uses SVG features that are not drawn (%2), so it may look different here; if it does, save it as PNG</source>
        <translation>%1 verwendet SVG-Merkmale, die nicht gezeichnet werden (%2), und sieht hier vielleicht anders aus; speichern Sie es dann als PNG</translation>
    </message>
    <message>
        <source>passages can cross only in cells with thin walls and four sides or more</source>
        <translation>Gänge können sich nur in Zellen mit dünnen Wänden und mindestens vier Seiten kreuzen</translation>
    </message>
    <message>
        <source>a crossing needs a cell on each of its sides</source>
        <translation>eine Überführung braucht an jeder ihrer Seiten eine Zelle</translation>
    </message>
    <message>
        <source>two passages cannot run straight through a cell of this shape</source>
        <translation>durch eine Zelle dieser Form können keine zwei Gänge gerade hindurchführen</translation>
    </message>
    <message>
        <source>cells that are cut to a shape cannot be added or taken away; generate a new maze at that size</source>
        <translation>zugeschnittene Zellen lassen sich nicht hinzufügen oder wegnehmen; erzeugen Sie ein neues Labyrinth in dieser Größe</translation>
    </message>
    <message>
        <source>choose a photograph, or drop one here</source>
        <translation>wählen Sie eine Fotografie oder legen Sie hier eine ab</translation>
    </message>
    <message>
        <source>a photograph needs a grid with thin walls</source>
        <translation>eine Fotografie braucht ein Raster mit dünnen Wänden</translation>
    </message>
    <message>
        <source>choose a picture or an SVG, or drop one here</source>
        <translation>wählen Sie ein Bild oder ein SVG oder legen Sie hier eines ab</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Beschnitt</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>two levels</comment>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>the barcode will cover a text or the maze; move that</source>
        <translation>der Barcode wird einen Text oder das Labyrinth verdecken; verschieben Sie das</translation>
    </message>
    <message>
        <source>a book of under 79 pages can have no text on its spine</source>
        <translation>ein Buch mit weniger als 79 Seiten kann keinen Text auf dem Rücken tragen</translation>
    </message>
    <message>
        <source>a text is too near a fold; move it, or make its box smaller</source>
        <translation>ein Text ist zu nah an einem Falz; verschieben Sie ihn oder verkleinern Sie sein Feld</translation>
    </message>
    <message>
        <source>Find the way in and the way out.

Follow the path with your finger first, and then with a pencil.

Never cross a line. At a dead end, go back and try another way.

The solutions are at the back.</source>
        <translation>Suche den Eingang und den Ausgang.

Folge dem Weg zuerst mit dem Finger und dann mit einem Stift.

Überquere nie eine Linie. Geh in einer Sackgasse zurück und versuche einen anderen Weg.

Die Lösungen stehen hinten.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>So geht es</translation>
    </message>
    <message>
        <source>This book belongs to</source>
        <translation>Dieses Buch gehört</translation>
    </message>
    <message>
        <source>New Part</source>
        <translation>Neuer Teil</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>has found the way through every maze in this book.</source>
        <translation>hat den Weg durch alle Labyrinthe in diesem Buch gefunden.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Section opener</source>
        <translation>Abschnittstitel</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Urkunde</translation>
    </message>
    <message>
        <source>Blank page</source>
        <translation>Leere Seite</translation>
    </message>
    <message>
        <source>the printer trims pages to 4 to 8.5 in wide and 6 to 11.69 in high, and these are %1 x %2 in</source>
        <translation>die Druckerei schneidet Seiten auf 4 bis 8,5 Zoll Breite und 6 bis 11,69 Zoll Höhe, und diese haben %1 x %2 Zoll</translation>
    </message>
    <message>
        <source>maze %1 has too few cells to show its photograph; give it a size such as 60x75</source>
        <translation>Labyrinth %1 hat zu wenige Zellen, um sein Foto zu zeigen; geben Sie ihm eine Größe wie 60x75</translation>
    </message>
    <message>
        <source>cover: %1</source>
        <translation>Umschlag: %1</translation>
    </message>
    <message>
        <source>something runs off the edge of the page; turn on bleed, or move it in</source>
        <translation>etwas ragt über den Seitenrand; schalten Sie den Beschnitt ein oder rücken Sie es nach innen</translation>
    </message>
    <message>
        <source>From the garden to outer space, friendly faces need your help to find the way. Big, clear mazes for ages 4 to 8, each a little harder than the last, with all the solutions at the back.</source>
        <translation>Vom Garten bis ins Weltall brauchen freundliche Gesichter deine Hilfe, um den Weg zu finden. Große, klare Labyrinthe für Kinder von 4 bis 8, jedes ein wenig schwerer als das vorige, mit allen Lösungen am Ende.</translation>
    </message>
    <message>
        <source>Long wrong turns and no short cuts. The mazes rise from hard to harder still, on three kinds of grid, with all the solutions at the back.</source>
        <translation>Lange Irrwege und keine Abkürzungen. Die Labyrinthe steigen von schwer zu noch schwerer, auf drei Rasterarten, mit allen Lösungen am Ende.</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>paper</comment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>White, black ink</source>
        <translation>Weiß, Schwarzdruck</translation>
    </message>
    <message>
        <source>Cream, black ink</source>
        <translation>Creme, Schwarzdruck</translation>
    </message>
    <message>
        <source>White, colour ink</source>
        <translation>Weiß, Farbdruck</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorderseite</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>of a cover</comment>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>Barcode</source>
        <translation>Barcode</translation>
    </message>
    <message>
        <source>the book has several puzzles a page, so it prints the maze without this page</source>
        <translation>das Buch hat mehrere Rätsel pro Seite und druckt das Labyrinth daher ohne diese Seite</translation>
    </message>
    <message>
        <source>START</source>
        <translation>START</translation>
    </message>
    <message>
        <source>FINISH</source>
        <translation>ZIEL</translation>
    </message>
    <message>
        <source>%1 percent of the area is too narrow for passages at this size, or out of reach; more cells would fill more of it</source>
        <translation>%1 Prozent der Fläche sind bei dieser Größe zu schmal für Gänge oder unerreichbar; mehr Zellen würden mehr davon füllen</translation>
    </message>
    <message>
        <source>the maze fills only %1 percent of the drawing; take in more regions, or close its outer line</source>
        <translation>das Labyrinth füllt nur %1 Prozent der Zeichnung; nehmen Sie mehr Flächen hinzu oder schließen Sie ihre Außenlinie</translation>
    </message>
    <message>
        <source>only a frame may have no height</source>
        <translation>nur ein Rahmen darf keine Höhe haben</translation>
    </message>
    <message>
        <source>expected a PNG, a JPEG, or an SVG of plain shapes</source>
        <translation>erwartet wurde ein PNG, ein JPEG oder ein SVG aus einfachen Formen</translation>
    </message>
    <message>
        <source>there is no picture of this name</source>
        <translation>es gibt kein Bild dieses Namens</translation>
    </message>
    <message>
        <source>a page is limited to 500 items</source>
        <translation>eine Seite ist auf 500 Elemente begrenzt</translation>
    </message>
    <message>
        <source>this page needs exactly one maze</source>
        <translation>diese Seite braucht genau ein Labyrinth</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language, as themes name it</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>a theme needs at least one page</source>
        <translation>ein Motiv braucht mindestens eine Seite</translation>
    </message>
    <message>
        <source>this is not a Mazewright theme</source>
        <translation>dies ist kein Mazewright-Motiv</translation>
    </message>
    <message>
        <source>the text &quot;%1&quot;</source>
        <translation>der Text „%1“</translation>
    </message>
    <message>
        <source>the maze</source>
        <translation>das Labyrinth</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>ein Bild</translation>
    </message>
    <message>
        <source>a frame</source>
        <translation>ein Rahmen</translation>
    </message>
    <message>
        <source>a picture prints at %1 dpi, under %2; make it smaller, or use one with more pixels</source>
        <translation>ein Bild wird mit %1 dpi gedruckt, unter %2; verkleinern Sie es oder nehmen Sie eines mit mehr Pixeln</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is only %2 pt; make it larger</source>
        <translation>„%1“ hat nur %2 pt; vergrößern Sie es</translation>
    </message>
    <message>
        <source>%1 is too near the edge, and may be cut off; move it in</source>
        <translation>%1 ist zu nah am Rand und könnte abgeschnitten werden; rücken Sie das nach innen</translation>
    </message>
    <message>
        <source>%1 lies over walls of the maze; move it, or clear a room for it</source>
        <translation>%1 liegt über Wänden des Labyrinths; verschieben Sie das oder machen Sie einen Raum dafür frei</translation>
    </message>
    <message>
        <source>the walls print only %1 pt thick, and may not show; use thicker walls, fewer cells or a larger page</source>
        <translation>die Wände werden nur %1 pt dick gedruckt und sind vielleicht nicht zu sehen; nehmen Sie dickere Wände, weniger Zellen oder eine größere Seite</translation>
    </message>
    <message>
        <source>Plain</source>
        <comment>paths</comment>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Hecke</translation>
    </message>
    <message>
        <source>Stone wall</source>
        <translation>Steinmauer</translation>
    </message>
    <message>
        <source>printing needs the program lp, from the package cups-client</source>
        <translation>zum Drucken wird das Programm lp aus dem Paket cups-client gebraucht</translation>
    </message>
    <message>
        <source>the printer refused the job: %1</source>
        <translation>der Drucker hat den Auftrag abgelehnt: %1</translation>
    </message>
    <message>
        <source>maze %1: %2</source>
        <translation>Labyrinth %1: %2</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>Etage %1</translation>
    </message>
    <message>
        <source>Only one start leads to the goal. Which is it?</source>
        <translation>Nur ein Start führt zum Ziel. Welcher ist es?</translation>
    </message>
    <message>
        <source>Fetch a key to pass the door with its number.</source>
        <translation>Hole einen Schlüssel, um durch die Tür mit seiner Zahl zu kommen.</translation>
    </message>
    <message>
        <source>Visit the diamonds in order before you leave.</source>
        <translation>Besuche die Rauten der Reihe nach, bevor du hinausgehst.</translation>
    </message>
    <message>
        <source>Never go against an arrow.</source>
        <translation>Gehe nie gegen einen Pfeil.</translation>
    </message>
    <message>
        <source>Stairs lead up or down to the same letter.</source>
        <translation>Treppen führen hinauf oder hinab zum selben Buchstaben.</translation>
    </message>
    <message>
        <source>You may jump between portals with the same letter.</source>
        <translation>Du darfst zwischen Portalen mit demselben Buchstaben springen.</translation>
    </message>
    <message>
        <source>At each question, go on through the right answer.</source>
        <translation>Gehe bei jeder Frage durch die richtige Antwort weiter.</translation>
    </message>
    <message>
        <source>The letters on the right way spell a message.</source>
        <translation>Die Buchstaben auf dem richtigen Weg ergeben eine Botschaft.</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>the %1 format leaves out the rules, and has only the walls</source>
        <translation>das Format %1 lässt die Regeln weg und enthält nur die Wände</translation>
    </message>
    <message>
        <source>a picture of only the walls leaves out the rules</source>
        <translation>ein Bild nur der Wände lässt die Regeln weg</translation>
    </message>
    <message>
        <source>this list is limited to 1,000 items</source>
        <translation>diese Liste ist auf 1.000 Einträge begrenzt</translation>
    </message>
    <message>
        <source>these cells are no neighbours</source>
        <translation>diese Zellen sind keine Nachbarn</translation>
    </message>
    <message>
        <source>a question or an answer is limited to 200 characters</source>
        <translation>eine Frage oder Antwort ist auf 200 Zeichen begrenzt</translation>
    </message>
    <message>
        <source>the first column has no question</source>
        <translation>die erste Spalte enthält keine Frage</translation>
    </message>
    <message>
        <source>the question has no right answer; put it in the second column, or after a comma</source>
        <translation>die Frage hat keine richtige Antwort; schreiben Sie diese in die zweite Spalte oder hinter ein Komma</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is both the right answer and a wrong one</source>
        <translation>„%1“ ist zugleich die richtige und eine falsche Antwort</translation>
    </message>
    <message>
        <source>a list of questions is limited to 1 MB</source>
        <translation>eine Fragenliste ist auf 1 MB begrenzt</translation>
    </message>
    <message>
        <source>this is a spreadsheet&apos;s own file; save it as CSV</source>
        <translation>dies ist die Datei einer Tabellenkalkulation; speichern Sie sie als CSV</translation>
    </message>
    <message>
        <source>a list is limited to 200 questions</source>
        <translation>eine Liste ist auf 200 Fragen begrenzt</translation>
    </message>
    <message>
        <source>there are no questions in it</source>
        <translation>es stehen keine Fragen darin</translation>
    </message>
    <message>
        <source>it cannot hold floors</source>
        <translation>es kann keine Etagen aufnehmen</translation>
    </message>
    <message>
        <source>floors need a grid with thin walls</source>
        <translation>Etagen brauchen ein Raster mit dünnen Wänden</translation>
    </message>
    <message>
        <source>all floors together are limited to 1,000,000 cells</source>
        <translation>alle Etagen zusammen sind auf 1.000.000 Zellen begrenzt</translation>
    </message>
    <message>
        <source>floors cannot have an outline</source>
        <translation>Etagen können keinen Umriss haben</translation>
    </message>
    <message>
        <source>with these rules the nearest maze found is of level %1</source>
        <translation>mit diesen Regeln hat das nächstliegende gefundene Labyrinth Stufe %1</translation>
    </message>
    <message>
        <source>rules start from a maze with no loops; do without braid, and use a generator of perfect mazes</source>
        <translation>Regeln gehen von einem Labyrinth ohne Schleifen aus; verzichten Sie auf Vernetzung und nehmen Sie einen Generator perfekter Labyrinthe</translation>
    </message>
    <message>
        <source>a maze with no walls cannot be woven</source>
        <translation>ein Labyrinth ohne Wände kann kein Geflecht sein</translation>
    </message>
    <message>
        <source>only keys, checkpoints, a message or a trail with walls can go around a drawn solution, a room or locks</source>
        <translation>um eine gezeichnete Lösung, einen Raum oder Sperren sind nur Schlüssel, Stationen, eine Botschaft oder eine Spur mit Wänden möglich</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Kein Schlüssel</translation>
    </message>
    <message>
        <source>Keys %1</source>
        <translation>Schlüssel %1</translation>
    </message>
    <message>
        <source>Checkpoints %1 of %2</source>
        <translation>Stationen %1 von %2</translation>
    </message>
    <message>
        <source>these cells, keys and checkpoints make %1 search states, past the limit of 20,000,000; use fewer of any</source>
        <translation>diese Zellen, Schlüssel und Stationen ergeben %1 Suchzustände, über der Grenze von 20.000.000; nehmen Sie weniger davon</translation>
    </message>
    <message>
        <source>rules need a grid with thin walls</source>
        <translation>Regeln brauchen ein Raster mit dünnen Wänden</translation>
    </message>
    <message>
        <source>a maze is limited to 20 checkpoints, 40 stairs and portals, and 9 starts</source>
        <translation>ein Labyrinth ist auf 20 Stationen, 40 Treppen und Portale und 9 Starts begrenzt</translation>
    </message>
    <message>
        <source>a cell can have only one stair or portal</source>
        <translation>eine Zelle kann nur eine Treppe oder ein Portal haben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2</source>
        <translation>„%1“ ist keines von %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a whole number from %2 to %3</source>
        <translation>„%1“ braucht eine ganze Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>Step only on multiples of %1.</source>
        <translation>Tritt nur auf Vielfache von %1.</translation>
    </message>
    <message>
        <source>Count your way through: %1, %2, %3 and so on.</source>
        <translation>Zähle dich hindurch: %1, %2, %3 und so weiter.</translation>
    </message>
    <message>
        <source>Step only on even numbers.</source>
        <translation>Tritt nur auf gerade Zahlen.</translation>
    </message>
    <message>
        <source>Step only on odd numbers.</source>
        <translation>Tritt nur auf ungerade Zahlen.</translation>
    </message>
    <message>
        <source>Follow the alphabet. After Z comes A again.</source>
        <translation>Folge dem Alphabet. Nach Z kommt wieder A.</translation>
    </message>
    <message>
        <source>the texts in the cells fit only at %1 pt; use fewer cells, shorter texts or a larger maze</source>
        <translation>die Texte passen nur mit %1 pt in die Zellen; nehmen Sie weniger Zellen, kürzere Texte oder ein größeres Labyrinth</translation>
    </message>
    <message>
        <source>the legend under the maze is only %1 pt; make the maze larger</source>
        <translation>die Legende unter dem Labyrinth hat nur %1 pt; vergrößern Sie das Labyrinth</translation>
    </message>
    <message>
        <source>a picture lies over %1; move one of them</source>
        <translation>ein Bild verdeckt etwas (%1); verschieben Sie eines davon</translation>
    </message>
    <message>
        <source>the passages are under 2 mm wide, too narrow for a pencil; use fewer cells, or give the maze more room</source>
        <translation>die Gänge sind unter 2 mm breit, zu schmal für einen Stift; nehmen Sie weniger Zellen oder geben Sie dem Labyrinth mehr Platz</translation>
    </message>
    <message>
        <source>blocks cannot hold floors or rules</source>
        <translation>Blöcke können keine Etagen oder Regeln aufnehmen</translation>
    </message>
    <message>
        <source>there are too few dead ends for %1 keys; use more cells or fewer keys</source>
        <translation>es gibt zu wenige Sackgassen für %1 Schlüssel; nehmen Sie mehr Zellen oder weniger Schlüssel</translation>
    </message>
    <message>
        <source>there are too few dead ends for %1 checkpoints; use more cells or fewer checkpoints</source>
        <translation>es gibt zu wenige Sackgassen für %1 Stationen; nehmen Sie mehr Zellen oder weniger Stationen</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>So many doors on the solution, each with a key to fetch.</source>
        <translation>So viele Türen auf der Lösung, jede mit einem Schlüssel zum Holen.</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Stationen</translation>
    </message>
    <message>
        <source>So many stops to visit in order.</source>
        <translation>So viele Stationen, die der Reihe nach zu besuchen sind.</translation>
    </message>
    <message>
        <source>the floors are too small for their stairs; use more cells</source>
        <translation>die Etagen sind zu klein für ihre Treppen; nehmen Sie mehr Zellen</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Etagen</translation>
    </message>
    <message>
        <source>So many floors of this size, joined by stairs.</source>
        <translation>So viele Etagen dieser Größe, durch Treppen verbunden.</translation>
    </message>
    <message>
        <source>at this size there is no room for these rules; use more cells or fewer rules</source>
        <translation>bei dieser Größe ist kein Platz für diese Regeln; nehmen Sie mehr Zellen oder weniger Regeln</translation>
    </message>
    <message>
        <source>several starts cannot be combined with floors</source>
        <translation>mehrere Starts lassen sich nicht mit Etagen verbinden</translation>
    </message>
    <message>
        <source>a message is limited to 500 letters</source>
        <translation>eine Botschaft ist auf 500 Buchstaben begrenzt</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined, since the cells have no room for both</source>
        <translation>%1 und %2 lassen sich nicht verbinden, da die Zellen nicht für beides Platz haben</translation>
    </message>
    <message>
        <source>these rules need at least %1 cells, and the maze has %2; use more cells or fewer rules</source>
        <translation>diese Regeln brauchen mindestens %1 Zellen, und das Labyrinth hat %2; nehmen Sie mehr Zellen oder weniger Regeln</translation>
    </message>
    <message>
        <source>a message of %1 letters needs at least %2 cells here, and the maze has %3; use more cells or a shorter message</source>
        <translation>eine Botschaft von %1 Buchstaben braucht hier mindestens %2 Zellen, und das Labyrinth hat %3; nehmen Sie mehr Zellen oder eine kürzere Botschaft</translation>
    </message>
    <message>
        <source>trails and questions are limited to 2,500 cells</source>
        <translation>Spuren und Fragen sind auf 2.500 Zellen begrenzt</translation>
    </message>
    <message>
        <source>rules are made for at most 1,000,000 cells</source>
        <translation>Regeln werden für höchstens 1.000.000 Zellen erzeugt</translation>
    </message>
    <message>
        <source>no solution was found that is long enough for %1 letters; use more cells or a shorter message</source>
        <translation>es wurde keine Lösung gefunden, die lang genug für %1 Buchstaben ist; nehmen Sie mehr Zellen oder eine kürzere Botschaft</translation>
    </message>
    <message>
        <source>Secret message</source>
        <translation>Geheime Botschaft</translation>
    </message>
    <message>
        <source>there is no room for %1 arrows; use more cells or fewer arrows</source>
        <translation>es ist kein Platz für %1 Pfeile; nehmen Sie mehr Zellen oder weniger Pfeile</translation>
    </message>
    <message>
        <source>One-way arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>So many arrows that cannot be walked backwards.</source>
        <translation>So viele Pfeile, gegen die man nicht gehen darf.</translation>
    </message>
    <message>
        <source>there is no room for so many portals; use more cells or fewer portals</source>
        <translation>es ist kein Platz für so viele Portale; nehmen Sie mehr Zellen oder weniger Portale</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portale</translation>
    </message>
    <message>
        <source>So many pairs of portals.</source>
        <translation>So viele Portalpaare.</translation>
    </message>
    <message>
        <source>the forks of this maze leave no room for their answers; use another size or grid</source>
        <translation>die Gabelungen dieses Labyrinths lassen keinen Platz für ihre Antworten; nehmen Sie eine andere Größe oder ein anderes Raster</translation>
    </message>
    <message>
        <source>the solution passes %1 of the %2 questions; a larger maze would hold more</source>
        <translation>die Lösung führt an %1 der %2 Fragen vorbei; ein größeres Labyrinth würde mehr aufnehmen</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; needs a wrong answer</source>
        <translation>die Frage „%1“ braucht eine falsche Antwort</translation>
    </message>
    <message>
        <source>something is there already; remove that first</source>
        <translation>dort ist schon etwas; entfernen Sie das zuerst</translation>
    </message>
    <message>
        <source>the start or a goal is there</source>
        <translation>dort ist der Start oder ein Ziel</translation>
    </message>
    <message>
        <source>a stair leads to another floor; set Floors and generate, or use a portal</source>
        <translation>eine Treppe führt auf eine andere Etage; stellen Sie Etagen ein und erzeugen Sie neu, oder nehmen Sie ein Portal</translation>
    </message>
    <message>
        <source>the two ends of a portal cannot touch</source>
        <translation>die beiden Enden eines Portals dürfen sich nicht berühren</translation>
    </message>
    <message>
        <source>a maze is limited to 12 keys and their doors</source>
        <translation>ein Labyrinth ist auf 12 Schlüssel und ihre Türen begrenzt</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Station</translation>
    </message>
    <message>
        <source>One-way arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Stair</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>False start</source>
        <translation>Falscher Start</translation>
    </message>
    <message>
        <source>type the text in the Rules tab first</source>
        <translation>geben Sie zuerst den Text im Reiter Regeln ein</translation>
    </message>
    <message>
        <source>Door %1 stands in a shut wall</source>
        <translation>Tür %1 steht in einer geschlossenen Wand</translation>
    </message>
    <message>
        <source>Door %1 has no key</source>
        <translation>Tür %1 hat keinen Schlüssel</translation>
    </message>
    <message>
        <source>The arrow at %1,%2 stands in a shut wall</source>
        <translation>Der Pfeil bei %1,%2 steht in einer geschlossenen Wand</translation>
    </message>
    <message>
        <source>Key %1 lies behind its own door</source>
        <translation>Schlüssel %1 liegt hinter seiner eigenen Tür</translation>
    </message>
    <message>
        <source>Key %1 cannot be reached</source>
        <translation>Schlüssel %1 ist nicht erreichbar</translation>
    </message>
    <message>
        <source>Key %1 is not needed</source>
        <translation>Schlüssel %1 wird nicht gebraucht</translation>
    </message>
    <message>
        <source>Checkpoint %1 cannot be reached in its turn</source>
        <translation>Station %1 ist nicht erreichbar, wenn sie an der Reihe ist</translation>
    </message>
    <message>
        <source>The arrows bar every way to the goal</source>
        <translation>Die Pfeile versperren jeden Weg zum Ziel</translation>
    </message>
    <message>
        <source>The trail breaks off at %1,%2</source>
        <translation>Die Spur bricht bei %1,%2 ab</translation>
    </message>
    <message>
        <source>Start %1 leads to the goal too</source>
        <translation>Start %1 führt auch zum Ziel</translation>
    </message>
    <message>
        <source>The right answer at %1,%2 leads away from the goal</source>
        <translation>Die richtige Antwort bei %1,%2 führt vom Ziel weg</translation>
    </message>
    <message>
        <source>The solution spells &quot;%1&quot;, not the message</source>
        <translation>Die Lösung ergibt „%1“, nicht die Botschaft</translation>
    </message>
    <message>
        <source>the border has no room for so many starts; use more cells or fewer starts</source>
        <translation>der Rand hat keinen Platz für so viele Starts; nehmen Sie mehr Zellen oder weniger Starts</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>So many entrances, of which one leads to the goal.</source>
        <translation>So viele Eingänge, von denen einer zum Ziel führt.</translation>
    </message>
    <message>
        <source>Trail of values</source>
        <translation>Wertespur</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>%1 knows only walls, and this maze has keys, checkpoints, arrows, stairs, portals or a trail</source>
        <translation>%1 kennt nur Wände, und dieses Labyrinth hat Schlüssel, Stationen, Pfeile, Treppen, Portale oder eine Spur</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Move Rule</source>
        <translation>Regel verschieben</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>Place Rule</source>
        <translation>Regel setzen</translation>
    </message>
    <message>
        <source>Keys, Doors and Texts</source>
        <translation>Schlüssel, Türen und Texte</translation>
    </message>
    <message>
        <source>Click to place what the Rules tab says. Drag a piece to move it, click it to turn or renumber it, and Shift+click to remove it.</source>
        <translation>Ein Klick setzt, was der Reiter Regeln nennt. Ziehen verschiebt ein Teil, ein Klick dreht es oder ändert seine Zahl, Umschalt+Klick entfernt es.</translation>
    </message>
    <message>
        <source>Cross the sides of cells, never their corners.</source>
        <translation>Gehe über die Seiten der Zellen, nie über ihre Ecken.</translation>
    </message>
    <message>
        <source>two views have this number</source>
        <translation>zwei Ansichten haben diese Nummer</translation>
    </message>
    <message>
        <source>a comparison needs a view</source>
        <translation>ein Vergleich braucht eine Ansicht</translation>
    </message>
    <message>
        <source>a caption is limited to %1 characters</source>
        <translation>eine Überschrift ist auf %1 Zeichen begrenzt</translation>
    </message>
    <message>
        <source>expected a text of 1 to 1,000 characters</source>
        <translation>erwartet wurde ein Text von 1 bis 1.000 Zeichen</translation>
    </message>
    <message>
        <source>start at any cell</source>
        <translation>beginne bei irgendeiner Zelle</translation>
    </message>
    <message>
        <source>until every cell is in the maze:</source>
        <translation>bis jede Zelle im Labyrinth ist:</translation>
    </message>
    <message>
        <source>move to a random neighbour</source>
        <translation>gehe zu einem zufälligen Nachbarn</translation>
    </message>
    <message>
        <source>if it is new, open the wall behind</source>
        <translation>ist er neu, öffne die Wand dahinter</translation>
    </message>
    <message>
        <source>put a cell on the stack</source>
        <translation>lege eine Zelle auf den Stapel</translation>
    </message>
    <message>
        <source>while the stack has a cell on top:</source>
        <translation>solange eine Zelle oben auf dem Stapel liegt:</translation>
    </message>
    <message>
        <source>carve into a random new neighbour, push it</source>
        <translation>grabe zu einem zufälligen neuen Nachbarn, staple ihn</translation>
    </message>
    <message>
        <source>if there is none, pop the cell</source>
        <translation>gibt es keinen, nimm die Zelle vom Stapel</translation>
    </message>
    <message>
        <source>for each cell, row by row:</source>
        <translation>für jede Zelle, Zeile für Zeile:</translation>
    </message>
    <message>
        <source>open north or west, by the toss of a coin</source>
        <translation>öffne per Münzwurf nach Norden oder Westen</translation>
    </message>
    <message>
        <source>scatter rock</source>
        <translation>streue Fels</translation>
    </message>
    <message>
        <source>for each round:</source>
        <translation>für jede Runde:</translation>
    </message>
    <message>
        <source>each tile follows the majority of its nine</source>
        <translation>jede Kachel folgt der Mehrheit ihrer neun</translation>
    </message>
    <message>
        <source>dig tunnels between the caves</source>
        <translation>grabe Tunnel zwischen den Höhlen</translation>
    </message>
    <message>
        <source>until it is a good puzzle:</source>
        <translation>bis es ein gutes Rätsel ist:</translation>
    </message>
    <message>
        <source>open a wall, and shut another on the loop</source>
        <translation>öffne eine Wand und schließe eine andere der Schleife</translation>
    </message>
    <message>
        <source>take that back if the puzzle gets much worse</source>
        <translation>nimm das zurück, wenn das Rätsel viel schlechter wird</translation>
    </message>
    <message>
        <source>while a chamber is wider than a corridor:</source>
        <translation>solange eine Kammer breiter als ein Gang ist:</translation>
    </message>
    <message>
        <source>choose a line across it, and a gap in that</source>
        <translation>wähle eine Linie quer hindurch und darin eine Lücke</translation>
    </message>
    <message>
        <source>build the wall along the line</source>
        <translation>baue die Wand entlang der Linie</translation>
    </message>
    <message>
        <source>divide both halves in the same way</source>
        <translation>teile beide Hälften ebenso</translation>
    </message>
    <message>
        <source>by chance, join its set to the next and open south</source>
        <translation>verbinde zufällig ihre Menge mit der nächsten, öffne nach Süden</translation>
    </message>
    <message>
        <source>the last cell of a set always opens south</source>
        <translation>die letzte Zelle einer Menge öffnet immer nach Süden</translation>
    </message>
    <message>
        <source>in the last row, join all sets that are left</source>
        <translation>verbinde in der letzten Zeile alle übrigen Mengen</translation>
    </message>
    <message>
        <source>make several random cells active</source>
        <translation>mache mehrere zufällige Zellen aktiv</translation>
    </message>
    <message>
        <source>while cells are active, choose one:</source>
        <translation>solange Zellen aktiv sind, wähle eine:</translation>
    </message>
    <message>
        <source>carve into a new neighbour, make it active</source>
        <translation>grabe zu einem neuen Nachbarn, mache ihn aktiv</translation>
    </message>
    <message>
        <source>if there is none, retire the cell</source>
        <translation>gibt es keinen, lege die Zelle still</translation>
    </message>
    <message>
        <source>for each wall, in random order:</source>
        <translation>für jede Wand, in zufälliger Reihenfolge:</translation>
    </message>
    <message>
        <source>if it parts two sets, open it and join them</source>
        <translation>trennt sie zwei Mengen, öffne sie und vereinige beide</translation>
    </message>
    <message>
        <source>otherwise leave it</source>
        <translation>sonst lass sie stehen</translation>
    </message>
    <message>
        <source>make a random cell active</source>
        <translation>mache eine zufällige Zelle aktiv</translation>
    </message>
    <message>
        <source>carve into a random new neighbour</source>
        <translation>grabe zu einem zufälligen neuen Nachbarn</translation>
    </message>
    <message>
        <source>if there is none, hunt for a cell that has one</source>
        <translation>gibt es keinen, suche eine Zelle, die einen hat</translation>
    </message>
    <message>
        <source>open north or west, and by chance east</source>
        <translation>öffne nach Norden oder Westen, und zufällig nach Osten</translation>
    </message>
    <message>
        <source>on blocks:</source>
        <translation>auf Blöcken:</translation>
    </message>
    <message>
        <source>draw the helper lines</source>
        <translation>zeichne die Hilfslinien</translation>
    </message>
    <message>
        <source>raise the walls</source>
        <translation>errichte die Wände</translation>
    </message>
    <message>
        <source>erase the helper lines</source>
        <translation>lösche die Hilfslinien</translation>
    </message>
    <message>
        <source>make a tree that points to the origin</source>
        <translation>bilde einen Baum, der zum Ursprung zeigt</translation>
    </message>
    <message>
        <source>until the origin has been everywhere:</source>
        <translation>bis der Ursprung überall war:</translation>
    </message>
    <message>
        <source>move it to a neighbour, and shut that one&apos;s way</source>
        <translation>verlege ihn zu einem Nachbarn und schließe dessen Weg</translation>
    </message>
    <message>
        <source>open the lightest wall to a new cell</source>
        <translation>öffne die leichteste Wand zu einer neuen Zelle</translation>
    </message>
    <message>
        <source>give that cell&apos;s walls random weights</source>
        <translation>gib den Wänden dieser Zelle zufällige Gewichte</translation>
    </message>
    <message>
        <source>join a random cell of the frontier to the maze</source>
        <translation>verbinde eine zufällige Zelle der Front mit dem Labyrinth</translation>
    </message>
    <message>
        <source>add its new neighbours to the frontier</source>
        <translation>nimm ihre neuen Nachbarn in die Front auf</translation>
    </message>
    <message>
        <source>clear rooms that do not touch</source>
        <translation>räume Zimmer frei, die sich nicht berühren</translation>
    </message>
    <message>
        <source>open east, or end the run and open one of it north</source>
        <translation>öffne nach Osten, oder beende die Reihe und öffne eine nach Norden</translation>
    </message>
    <message>
        <source>for each cell that is not in the maze:</source>
        <translation>für jede Zelle, die nicht im Labyrinth ist:</translation>
    </message>
    <message>
        <source>walk at random until the maze is met</source>
        <translation>gehe zufällig, bis das Labyrinth erreicht ist</translation>
    </message>
    <message>
        <source>carve the walk without its loops</source>
        <translation>grabe den Weg ohne seine Schleifen</translation>
    </message>
    <message>
        <source>Trace the search, one row for each step. A cell is named by its column and row.</source>
        <translation>Vollziehen Sie die Suche nach, eine Zeile je Schritt. Eine Zelle wird mit Spalte und Zeile benannt.</translation>
    </message>
    <message>
        <source>A move costs the number in the cell that it enters, or else 1.</source>
        <translation>Ein Zug kostet die Zahl in der Zelle, die er betritt, sonst 1.</translation>
    </message>
    <message>
        <source>A move costs 1.</source>
        <translation>Ein Zug kostet 1.</translation>
    </message>
    <message>
        <source>A diagonal move costs 1.41 times as much.</source>
        <translation>Ein diagonaler Zug kostet 1,41-mal so viel.</translation>
    </message>
    <message>
        <source>Heuristic: %1.</source>
        <translation>Heuristik: %1.</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Lösung: %1</translation>
    </message>
    <message>
        <source>Exercise: %1</source>
        <translation>Übung: %1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Waiting afterwards, the next one first</source>
        <translation>Danach wartend, die nächste zuerst</translation>
    </message>
    <message>
        <source>an exercise is limited to %1 cells; use a smaller maze</source>
        <translation>eine Übung ist auf %1 Zellen begrenzt; nehmen Sie ein kleineres Labyrinth</translation>
    </message>
    <message>
        <source>Path length</source>
        <translation>Weglänge</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Expandiert</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>Zeit (ms)</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>%1 mean</source>
        <translation>%1 Mittelwert</translation>
    </message>
    <message>
        <source>%1 deviation</source>
        <translation>%1 Abweichung</translation>
    </message>
    <message>
        <source>%1 least</source>
        <translation>%1 Minimum</translation>
    </message>
    <message>
        <source>%1 most</source>
        <translation>%1 Maximum</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>%1: the mean, by cells in the maze</source>
        <translation>%1: Mittelwert nach Zellen im Labyrinth</translation>
    </message>
    <message>
        <source>%1: from the least to the most, by per cent of the mazes</source>
        <translation>%1: vom kleinsten zum größten Wert, nach Prozent der Labyrinthe</translation>
    </message>
    <message>
        <source>open dead ends until the braid is met</source>
        <translation>öffne Sackgassen bis zum gewünschten Anteil</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>took %1: it has waited longest, and lies at distance %2</source>
        <translation>nahm %1: Sie hat am längsten gewartet und liegt im Abstand %2</translation>
    </message>
    <message>
        <source>ties go to the smaller h, and then to the oldest</source>
        <translation>bei Gleichstand gewinnt das kleinere h, dann die älteste</translation>
    </message>
    <message>
        <source>took %1: f = %2 is the least of %3; %4</source>
        <translation>nahm %1: f = %2 ist das kleinste von %3; %4</translation>
    </message>
    <message>
        <source>%1 is a goal, reached with g = %2</source>
        <translation>%1 ist ein Ziel, erreicht mit g = %2</translation>
    </message>
    <message>
        <source>went on to %1: f = %2 is within the bound of %3</source>
        <translation>ging weiter zu %1: f = %2 liegt innerhalb der Schranke %3</translation>
    </message>
    <message>
        <source>went on to %1; %2</source>
        <translation>ging weiter zu %1; %2</translation>
    </message>
    <message>
        <source>there was no way on, so it backed up and is now at %1</source>
        <translation>es ging nicht weiter, also ging er zurück und ist nun bei %1</translation>
    </message>
    <message>
        <source>followed the wall to %1</source>
        <translation>folgte der Wand bis %1</translation>
    </message>
    <message>
        <source>it has been at %1 before, so it turns straight back</source>
        <translation>er war schon bei %1, also kehrt er sofort um</translation>
    </message>
    <message>
        <source>flooded its map for a new route, and moved to %1</source>
        <translation>flutete die Karte für eine neue Route und zog nach %1</translation>
    </message>
    <message>
        <source>started again at %1, with a bound of %2</source>
        <translation>begann wieder bei %1, mit der Schranke %2</translation>
    </message>
    <message>
        <source>took %1: its way to the goal is cut or dearer, so its g is forgotten</source>
        <translation>nahm %1: Ihr Weg zum Ziel ist versperrt oder teurer, also wird ihr g vergessen</translation>
    </message>
    <message>
        <source>filled %1, which is a dead end</source>
        <translation>füllte %1, eine Sackgasse</translation>
    </message>
    <message>
        <source>started at %1</source>
        <translation>begann bei %1</translation>
    </message>
    <message>
        <source>carved a passage, and is now at %1</source>
        <translation>grub einen Gang und ist nun bei %1</translation>
    </message>
    <message>
        <source>the last cell had no new neighbour, so it goes on from %1</source>
        <translation>die letzte Zelle hatte keinen neuen Nachbarn, also geht es bei %1 weiter</translation>
    </message>
    <message>
        <source>the walk was stuck, and the hunt found %1</source>
        <translation>der Weg steckte fest, und die Suche fand %1</translation>
    </message>
    <message>
        <source>walked on to %1 without carving</source>
        <translation>ging weiter zu %1, ohne zu graben</translation>
    </message>
    <message>
        <source>joined what lies apart at %1</source>
        <translation>verband bei %1, was getrennt war</translation>
    </message>
    <message>
        <source>left a wall of %1: both its sides are joined already</source>
        <translation>ließ eine Wand von %1 stehen: Beide Seiten sind schon verbunden</translation>
    </message>
    <message>
        <source>built a piece of wall at %1</source>
        <translation>baute ein Stück Wand bei %1</translation>
    </message>
    <message>
        <source>opened a wall at %1 and shut another</source>
        <translation>öffnete eine Wand bei %1 und schloss eine andere</translation>
    </message>
    <message>
        <source>scattered rock over the row of %1</source>
        <translation>streute Fels über die Zeile von %1</translation>
    </message>
    <message>
        <source>smoothed the row of %1</source>
        <translation>glättete die Zeile von %1</translation>
    </message>
    <message>
        <source>dug a tunnel through %1</source>
        <translation>grub einen Tunnel durch %1</translation>
    </message>
    <message>
        <source>cleared %1 for a room</source>
        <translation>räumte %1 für ein Zimmer frei</translation>
    </message>
    <message>
        <source>drew a helper line through %1</source>
        <translation>zog eine Hilfslinie durch %1</translation>
    </message>
    <message>
        <source>erased the helper line at %1</source>
        <translation>löschte die Hilfslinie bei %1</translation>
    </message>
    <message>
        <source>opened the dead end at %1</source>
        <translation>öffnete die Sackgasse bei %1</translation>
    </message>
    <message>
        <source>distance %1</source>
        <translation>Entfernung %1</translation>
    </message>
    <message>
        <source>it is now at %1</source>
        <translation>er ist nun bei %1</translation>
    </message>
    <message>
        <source>The way on from the question at %1,%2 does not have its right answer</source>
        <translation>Der Weg von der Frage bei %1,%2 trägt nicht ihre richtige Antwort</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Trail length</source>
        <translation>Spurlänge</translation>
    </message>
    <message>
        <source>Since the edit</source>
        <translation>Seit der Änderung</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>Landmarken</translation>
    </message>
    <message>
        <source>ties go to the newest</source>
        <translation>bei Gleichstand gewinnt die neueste</translation>
    </message>
    <message>
        <source>put the start on the heap</source>
        <translation>lege den Start auf den Heap</translation>
    </message>
    <message>
        <source>while cells wait:</source>
        <translation>solange Zellen warten:</translation>
    </message>
    <message>
        <source>take the cell with the least f = g + weight x h</source>
        <translation>nimm die Zelle mit dem kleinsten f = g + Gewicht x h</translation>
    </message>
    <message>
        <source>if it is a goal, follow the parents back</source>
        <translation>ist sie ein Ziel, folge den Vorgängern zurück</translation>
    </message>
    <message>
        <source>for each neighbour reached more cheaply:</source>
        <translation>für jeden billiger erreichten Nachbarn:</translation>
    </message>
    <message>
        <source>set its g and parent, put it on the heap</source>
        <translation>setze g und Vorgänger, lege ihn auf den Heap</translation>
    </message>
    <message>
        <source>give the start and the goals a heap each</source>
        <translation>gib dem Start und den Zielen je einen Heap</translation>
    </message>
    <message>
        <source>by turns, while a cheaper path is possible:</source>
        <translation>abwechselnd, solange ein billigerer Weg möglich ist:</translation>
    </message>
    <message>
        <source>take the least f = g + (h ahead - h behind) / 2</source>
        <translation>nimm das kleinste f = g + (h voraus - h zurück) / 2</translation>
    </message>
    <message>
        <source>if both have reached it, note that path</source>
        <translation>haben beide ihn erreicht, merke diesen Weg</translation>
    </message>
    <message>
        <source>the oldest comes first, and sides are queued clockwise</source>
        <translation>die älteste kommt zuerst, und Seiten werden im Uhrzeigersinn eingereiht</translation>
    </message>
    <message>
        <source>give the start and the goals a queue each</source>
        <translation>gib dem Start und den Zielen je eine Warteschlange</translation>
    </message>
    <message>
        <source>by turns, for one whole ring:</source>
        <translation>abwechselnd, für einen ganzen Ring:</translation>
    </message>
    <message>
        <source>take the oldest cell from the queue</source>
        <translation>nimm die älteste Zelle aus der Warteschlange</translation>
    </message>
    <message>
        <source>queue each neighbour that is new</source>
        <translation>reihe jeden neuen Nachbarn ein</translation>
    </message>
    <message>
        <source>if the other flood holds one, join the two ways</source>
        <translation>gehört einer der anderen Flut, verbinde beide Wege</translation>
    </message>
    <message>
        <source>put the start in the queue</source>
        <translation>reihe den Start ein</translation>
    </message>
    <message>
        <source>it fills in reading order, and then the oldest comes first</source>
        <translation>er füllt in Lesereihenfolge, danach kommt die älteste zuerst</translation>
    </message>
    <message>
        <source>fill each dead end back to its junction</source>
        <translation>fülle jede Sackgasse bis zu ihrer Kreuzung</translation>
    </message>
    <message>
        <source>sides are tried clockwise</source>
        <translation>Seiten werden im Uhrzeigersinn probiert</translation>
    </message>
    <message>
        <source>put the start on the stack</source>
        <translation>lege den Start auf den Stapel</translation>
    </message>
    <message>
        <source>if it is a goal, the stack is the path</source>
        <translation>ist sie ein Ziel, ist der Stapel der Weg</translation>
    </message>
    <message>
        <source>push its first neighbour that is new</source>
        <translation>staple ihren ersten neuen Nachbarn</translation>
    </message>
    <message>
        <source>if there is none, pop until there is one</source>
        <translation>gibt es keinen, nimm Zellen ab, bis es einen gibt</translation>
    </message>
    <message>
        <source>take the cell with the least f = g</source>
        <translation>nimm die Zelle mit dem kleinsten f = g</translation>
    </message>
    <message>
        <source>D* Lite</source>
        <translation>D* Lite</translation>
    </message>
    <message>
        <source>Searches from the goal to the start, and keeps what it has learnt. Edit a wall or move the start, and it repairs its plan.</source>
        <translation>Sucht vom Ziel zum Start und behält, was er gelernt hat. Ändern Sie eine Wand oder verschieben Sie den Start, und er bessert seinen Plan aus.</translation>
    </message>
    <message>
        <source>Leans towards the start. Its g is the cost to the goal.</source>
        <translation>Neigt zum Start. Sein g sind die Kosten bis zum Ziel.</translation>
    </message>
    <message>
        <source>At first about as many cells as A*. After an edit, only those whose cost has changed.</source>
        <translation>Zuerst etwa so viele Zellen wie A*. Nach einer Änderung nur die, deren Kosten sich geändert haben.</translation>
    </message>
    <message>
        <source>ties go to the smaller g, and then to the newest</source>
        <translation>bei Gleichstand gewinnt das kleinere g, dann die neueste</translation>
    </message>
    <message>
        <source>put the goals on the heap</source>
        <translation>lege die Ziele auf den Heap</translation>
    </message>
    <message>
        <source>while a waiting cell could change the start&apos;s g:</source>
        <translation>solange eine wartende Zelle das g des Starts ändern könnte:</translation>
    </message>
    <message>
        <source>take the cell with the least f = g + h</source>
        <translation>nimm die Zelle mit dem kleinsten f = g + h</translation>
    </message>
    <message>
        <source>if its cost has fallen, accept that as its g</source>
        <translation>sind ihre Kosten gesunken, übernimm sie als g</translation>
    </message>
    <message>
        <source>if its cost has risen, forget its g</source>
        <translation>sind ihre Kosten gestiegen, vergiss ihr g</translation>
    </message>
    <message>
        <source>queue each neighbour whose g no longer fits</source>
        <translation>reihe jeden Nachbarn ein, dessen g nicht mehr passt</translation>
    </message>
    <message>
        <source>after an edit, queue the cells beside it and go on</source>
        <translation>nach einer Änderung reihe die Zellen daneben ein und fahre fort</translation>
    </message>
    <message>
        <source>the goal&apos;s bearing decides, and then the first side clockwise</source>
        <translation>die Richtung des Ziels entscheidet, dann die erste Seite im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>until it stands on a goal:</source>
        <translation>bis er auf einem Ziel steht:</translation>
    </message>
    <message>
        <source>move towards the goal, onto an unmarked cell</source>
        <translation>gehe in Richtung Ziel, auf eine unmarkierte Zelle</translation>
    </message>
    <message>
        <source>if there is none, leave a black hole and go back</source>
        <translation>gibt es keine, hinterlasse ein schwarzes Loch und gehe zurück</translation>
    </message>
    <message>
        <source>back at the start, shuffle and try again</source>
        <translation>zurück am Start mische neu und versuche es wieder</translation>
    </message>
    <message>
        <source>take the cell with the least f = h</source>
        <translation>nimm die Zelle mit dem kleinsten f = h</translation>
    </message>
    <message numerus="yes">
        <source>it reached its limit of %n step(s)</source>
        <translation>
            <numerusform>er hat seine Grenze von %n Schritt erreicht</numerusform>
            <numerusform>er hat seine Grenze von %n Schritten erreicht</numerusform>
        </translation>
    </message>
    <message>
        <source>IDA*</source>
        <translation>IDA*</translation>
    </message>
    <message>
        <source>Searches depth first as far as g + h stays within a bound, and starts again with a greater bound.</source>
        <translation>Sucht in die Tiefe, solange g + h unter einer Schranke bleibt, und beginnt mit einer größeren Schranke von vorn.</translation>
    </message>
    <message>
        <source>Leans towards the goal, as A* does.</source>
        <translation>Neigt zum Ziel, wie A*.</translation>
    </message>
    <message>
        <source>Remembers only its path, and pays by entering cells again and again. Loops make it very slow.</source>
        <translation>Merkt sich nur seinen Weg und betritt dafür Zellen immer wieder. Schleifen machen ihn sehr langsam.</translation>
    </message>
    <message>
        <source>A path that it finds is a cheapest one. It gives up at its limit of steps.</source>
        <translation>Findet er einen Weg, ist es ein billigster. An seiner Schrittgrenze gibt er auf.</translation>
    </message>
    <message>
        <source>set the bound to h of the start</source>
        <translation>setze die Schranke auf das h des Starts</translation>
    </message>
    <message>
        <source>repeat:</source>
        <translation>wiederhole:</translation>
    </message>
    <message>
        <source>push the next neighbour with f within the bound</source>
        <translation>staple den nächsten Nachbarn mit f innerhalb der Schranke</translation>
    </message>
    <message>
        <source>raise the bound to the least f that passed it</source>
        <translation>hebe die Schranke auf das kleinste f, das darüber lag</translation>
    </message>
    <message>
        <source>Most steps</source>
        <translation>Höchstzahl der Schritte</translation>
    </message>
    <message>
        <source>scan each useful direction for a jump point:</source>
        <translation>suche in jeder nützlichen Richtung einen Sprungpunkt:</translation>
    </message>
    <message>
        <source>it keeps its route while it can; in a new flood, ties go to the newest</source>
        <translation>sie bleibt auf ihrer Route, solange es geht; in einer neuen Flut gewinnt die neueste</translation>
    </message>
    <message>
        <source>flood a map without walls from the goals</source>
        <translation>flute eine Karte ohne Wände von den Zielen aus</translation>
    </message>
    <message>
        <source>add this cell&apos;s walls to the map</source>
        <translation>trage die Wände dieser Zelle in die Karte ein</translation>
    </message>
    <message>
        <source>if they block the route, flood again and move</source>
        <translation>versperren sie die Route, flute neu und ziehe</translation>
    </message>
    <message>
        <source>otherwise make the next move of the route</source>
        <translation>sonst mache den nächsten Zug der Route</translation>
    </message>
    <message>
        <source>the hand leaves no choice</source>
        <translation>die Hand lässt keine Wahl</translation>
    </message>
    <message>
        <source>if the course is free, walk on</source>
        <translation>ist der Kurs frei, gehe weiter</translation>
    </message>
    <message>
        <source>otherwise, until the turns add up to nothing:</source>
        <translation>sonst, bis sich die Drehungen aufheben:</translation>
    </message>
    <message>
        <source>take the first passage along the wall</source>
        <translation>nimm den ersten Durchgang entlang der Wand</translation>
    </message>
    <message>
        <source>it chooses at random, from the seed</source>
        <translation>er wählt zufällig, nach dem Startwert</translation>
    </message>
    <message>
        <source>take a random passage, but not the way back</source>
        <translation>nimm einen zufälligen Gang, aber nicht den Rückweg</translation>
    </message>
    <message>
        <source>in a dead end, turn round</source>
        <translation>kehre in einer Sackgasse um</translation>
    </message>
    <message>
        <source>Theta*</source>
        <translation>Theta*</translation>
    </message>
    <message>
        <source>A* that cuts across in a straight line wherever no block is in the way.</source>
        <translation>A*, der in gerader Linie abkürzt, wo kein Block im Weg ist.</translation>
    </message>
    <message>
        <source>Paths run at any angle, and turn only beside blocks.</source>
        <translation>Wege verlaufen in jedem Winkel und knicken nur an Blöcken.</translation>
    </message>
    <message>
        <source>About as many cells as A*, and a line of sight for each neighbour.</source>
        <translation>Etwa so viele Zellen wie A*, und eine Sichtlinie für jeden Nachbarn.</translation>
    </message>
    <message>
        <source>Finds a path if there is one, and nearly the shortest at any angle. Needs blocks with equal costs.</source>
        <translation>Findet einen Weg, wenn es einen gibt, und fast den kürzesten in jedem Winkel. Braucht Blöcke mit gleichen Kosten.</translation>
    </message>
    <message>
        <source>if the cell&apos;s parent sees it, link it to that</source>
        <translation>sieht ihn der Vorgänger der Zelle, hänge ihn an diesen</translation>
    </message>
    <message>
        <source>%1 takes more than %2 steps here, which is too many to list; use a smaller maze</source>
        <translation>%1 braucht hier mehr als %2 Schritte, zu viele für eine Liste; nehmen Sie ein kleineres Labyrinth</translation>
    </message>
    <message>
        <source>chalk a random unmarked passage, and take it</source>
        <translation>markiere einen zufälligen unmarkierten Gang und nimm ihn</translation>
    </message>
    <message>
        <source>if it leads to a known cell, turn straight back</source>
        <translation>führt er zu einer bekannten Zelle, kehre sofort um</translation>
    </message>
    <message>
        <source>if none is left, go back the way it first came</source>
        <translation>ist keiner übrig, gehe den ersten Herweg zurück</translation>
    </message>
    <message>
        <source>walk up until there is a wall to touch</source>
        <translation>gehe nach oben, bis eine Wand zu berühren ist</translation>
    </message>
    <message>
        <source>if that was its first move, give up</source>
        <translation>war das sein erster Zug, gib auf</translation>
    </message>
    <message>
        <source>This step as PNG</source>
        <translation>Dieser Schritt als PNG</translation>
    </message>
    <message>
        <source>This step as SVG</source>
        <translation>Dieser Schritt als SVG</translation>
    </message>
    <message>
        <source>This step as PDF</source>
        <translation>Dieser Schritt als PDF</translation>
    </message>
    <message>
        <source>The whole run as an animated GIF</source>
        <translation>Der ganze Lauf als animiertes GIF</translation>
    </message>
    <message>
        <source>The whole run as numbered PNG frames</source>
        <translation>Der ganze Lauf als nummerierte PNG-Bilder</translation>
    </message>
    <message>
        <source>landmarks cannot be worked out by hand; choose another heuristic</source>
        <translation>Landmarken lassen sich nicht von Hand berechnen; wählen Sie eine andere Heuristik</translation>
    </message>
    <message>
        <source>Neighbours come in the order north, east, south, west.</source>
        <translation>Die Nachbarn kommen in der Reihenfolge Nord, Ost, Süd, West.</translation>
    </message>
    <message>
        <source>took %1, the only cell that waited, with f = %2</source>
        <translation>nahm %1, die einzige wartende Zelle, mit f = %2</translation>
    </message>
    <message>
        <source>Contest rule: %1</source>
        <translation>Wettbewerbsregel: %1</translation>
    </message>
    <message>
        <source>expected one line of up to %1 visible characters</source>
        <translation>erwartet wurde eine Zeile mit bis zu %1 sichtbaren Zeichen</translation>
    </message>
    <message>
        <source>mms starts at the bottom left and has its goal in the centre, which is not where this maze has its ends</source>
        <translation>mms startet unten links und hat sein Ziel in der Mitte; in diesem Labyrinth liegen Start und Ziel anderswo</translation>
    </message>
    <message>
        <source>a program gives no reasons that a student could trace</source>
        <translation>ein Programm nennt keine Gründe, die man von Hand nachvollziehen könnte</translation>
    </message>
    <message>
        <source>the ends lead from the edge to the centre instead: %1</source>
        <translation>Start und Ziel führen stattdessen vom Rand zur Mitte: %1</translation>
    </message>
    <message>
        <source>the program is running</source>
        <translation>das Programm läuft</translation>
    </message>
    <message>
        <source>the program has not been run</source>
        <translation>das Programm wurde nicht ausgeführt</translation>
    </message>
    <message>
        <source>moved to %1, on its way to an unseen part of the fastest run</source>
        <translation>ging nach %1, auf dem Weg zu einem ungesehenen Teil des schnellsten Laufs</translation>
    </message>
    <message>
        <source>the fastest run is proved, and on the way home it moved to %1</source>
        <translation>der schnellste Lauf ist bewiesen, und auf dem Rückweg ging es nach %1</translation>
    </message>
    <message>
        <source>ran into %1 on its fastest run</source>
        <translation>fuhr im schnellsten Lauf in %1 ein</translation>
    </message>
    <message>
        <source>the command is empty</source>
        <translation>der Befehl ist leer</translation>
    </message>
    <message>
        <source>there is no folder %1</source>
        <translation>es gibt keinen Ordner %1</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>%1 konnte nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>it flooded its output: line %1 is longer than %2 MB</source>
        <translation>es hat seine Ausgabe überflutet: Zeile %1 ist länger als %2 MB</translation>
    </message>
    <message>
        <source>it flooded its output with more than %1 MB, after line %2</source>
        <translation>es hat seine Ausgabe mit mehr als %1 MB überflutet, nach Zeile %2</translation>
    </message>
    <message>
        <source>it was ended by signal %1</source>
        <translation>es wurde durch Signal %1 beendet</translation>
    </message>
    <message>
        <source>it ended with exit code %1</source>
        <translation>es endete mit Exit-Code %1</translation>
    </message>
    <message numerus="yes">
        <source>no counterexample was found in %n maze(s)</source>
        <translation>
            <numerusform>in %n Labyrinth wurde kein Gegenbeispiel gefunden</numerusform>
            <numerusform>in %n Labyrinthen wurde kein Gegenbeispiel gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, but on %2 of them the program gave no proper answer: %3</source>
        <translation>%1, aber in %2 davon gab das Programm keine ordentliche Antwort: %3</translation>
    </message>
    <message>
        <source>%1 x %2</source>
        <translation>%1 x %2</translation>
    </message>
    <message>
        <source>on this maze of %1 it finds no path: %2</source>
        <translation>in diesem Labyrinth von %1 findet es keinen Weg: %2</translation>
    </message>
    <message>
        <source>on this maze of %1 its path costs %2, and the cheapest %3</source>
        <translation>in diesem Labyrinth von %1 kostet sein Weg %2 und der billigste %3</translation>
    </message>
    <message>
        <source>on this maze of %1 its path has %2 moves, and the shortest %3</source>
        <translation>in diesem Labyrinth von %1 hat sein Weg %2 Züge und der kürzeste %3</translation>
    </message>
    <message>
        <source>It always finds a shortest path</source>
        <translation>Er findet immer einen kürzesten Weg</translation>
    </message>
    <message>
        <source>It always finds a path if there is one</source>
        <translation>Er findet immer einen Weg, wenn es einen gibt</translation>
    </message>
    <message>
        <source>it flooded its output with more than %1 lines</source>
        <translation>es hat seine Ausgabe mit mehr als %1 Zeilen überflutet</translation>
    </message>
    <message>
        <source>%1 comes after the answer</source>
        <translation>%1 kommt nach der Antwort</translation>
    </message>
    <message>
        <source>%1 is not visit, frontier, path or none; other output belongs on standard error</source>
        <translation>%1 ist nicht visit, frontier, path oder none; andere Ausgaben gehören auf die Fehlerausgabe</translation>
    </message>
    <message>
        <source>%1 has a word too many</source>
        <translation>%1 hat ein Wort zu viel</translation>
    </message>
    <message>
        <source>in %1, %2 is not the id of a node</source>
        <translation>in %1 ist %2 nicht die ID eines Knotens</translation>
    </message>
    <message>
        <source>node %1 (at %2,%3)</source>
        <translation>Knoten %1 (bei %2,%3)</translation>
    </message>
    <message>
        <source>step %1 of the path, from %2 to %3, breaks a rule of the maze</source>
        <translation>Schritt %1 des Wegs, von %2 zu %3, bricht eine Regel des Labyrinths</translation>
    </message>
    <message>
        <source>step %1 of the path goes through a wall, from %2 to %3</source>
        <translation>Schritt %1 des Wegs geht durch eine Wand, von %2 zu %3</translation>
    </message>
    <message>
        <source>step %1 of the path jumps from %2 to %3, which is no neighbour</source>
        <translation>Schritt %1 des Wegs springt von %2 zu %3, der kein Nachbar ist</translation>
    </message>
    <message>
        <source>the path begins at %1, and not at the start</source>
        <translation>der Weg beginnt bei %1 und nicht am Start</translation>
    </message>
    <message>
        <source>the path ends at %1, which is no goal</source>
        <translation>der Weg endet bei %1, der kein Ziel ist</translation>
    </message>
    <message>
        <source>the path leaves out checkpoint %1</source>
        <translation>der Weg lässt Kontrollpunkt %1 aus</translation>
    </message>
    <message>
        <source>it gave no answer within %1 s, and stalled after line %2</source>
        <translation>es gab in %1 s keine Antwort und stockte nach Zeile %2</translation>
    </message>
    <message>
        <source>it ended after line %1 with neither path nor none</source>
        <translation>es endete nach Zeile %1 ohne path oder none</translation>
    </message>
    <message numerus="yes">
        <source>it answered none, but there is a path of %n move(s)</source>
        <translation>
            <numerusform>es antwortete none, aber es gibt einen Weg von %n Zug</numerusform>
            <numerusform>es antwortete none, aber es gibt einen Weg von %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>it had run into a wall after step %1, at its x = %2, y = %3</source>
        <translation>es war nach Schritt %1 gegen eine Wand gefahren, bei seinem x = %2, y = %3</translation>
    </message>
    <message>
        <source>line %1, %2, is no mms command and gets no reply</source>
        <translation>Zeile %1, %2, ist kein mms-Befehl und bekommt keine Antwort</translation>
    </message>
    <message>
        <source>%1, after line %2 and step %3</source>
        <translation>%1, nach Zeile %2 und Schritt %3</translation>
    </message>
    <message>
        <source>it flooded its output</source>
        <translation>es hat seine Ausgabe überflutet</translation>
    </message>
    <message>
        <source>it sent %1 commands without leaving its cell</source>
        <translation>es sandte %1 Befehle, ohne seine Zelle zu verlassen</translation>
    </message>
    <message>
        <source>it was still roaming at the limit of moves</source>
        <translation>es irrte noch umher, als die Grenze der Züge erreicht war</translation>
    </message>
    <message>
        <source>its %1 s were up</source>
        <translation>seine %1 s waren um</translation>
    </message>
    <message>
        <source>it ended without reaching the goal</source>
        <translation>es endete, ohne das Ziel zu erreichen</translation>
    </message>
    <message>
        <source>the build failed: %1</source>
        <translation>das Bauen schlug fehl: %1</translation>
    </message>
    <message>
        <source>A micromouse in Python</source>
        <translation>Eine Micromouse in Python</translation>
    </message>
    <message>
        <source>the goal of a classic maze is the four centre cells</source>
        <translation>das Ziel eines klassischen Labyrinths sind die vier mittleren Zellen</translation>
    </message>
    <message>
        <source>no wall may stand between the goal&apos;s cells</source>
        <translation>zwischen den Zellen des Ziels darf keine Wand stehen</translation>
    </message>
    <message>
        <source>the goal must have one entrance, not %1</source>
        <translation>das Ziel muss einen Eingang haben, nicht %1</translation>
    </message>
    <message>
        <source>a contest maze has from 5 x 5 to 64 x 64 square cells with thin walls, and no outline, weave or floors</source>
        <translation>ein Wettbewerbslabyrinth hat 5 x 5 bis 64 x 64 quadratische Zellen mit dünnen Wänden und weder Umriss noch Geflecht oder Etagen</translation>
    </message>
    <message>
        <source>a classic maze is 16 x 16, and a half-size maze 32 x 32</source>
        <translation>ein klassisches Labyrinth hat 16 x 16 Zellen, ein Half-Size-Labyrinth 32 x 32</translation>
    </message>
    <message>
        <source>the border must have no gap</source>
        <translation>der Rand darf keine Lücke haben</translation>
    </message>
    <message>
        <source>the start must be in a corner</source>
        <translation>der Start muss in einer Ecke liegen</translation>
    </message>
    <message>
        <source>the start must have three walls</source>
        <translation>der Start muss drei Wände haben</translation>
    </message>
    <message>
        <source>a wall follower must not reach the goal</source>
        <translation>ein Wandfolger darf das Ziel nicht erreichen</translation>
    </message>
    <message>
        <source>every post must touch a wall (bare posts: %1, the first at the top left of %2,%3)</source>
        <translation>jeder Pfosten muss eine Wand berühren (freie Pfosten: %1, der erste oben links von %2,%3)</translation>
    </message>
    <message>
        <source>Micromouse contest</source>
        <translation>Micromouse-Wettbewerb</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Drehungen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Graph: it reads the maze and writes a path</source>
        <translation>Graph: liest das Labyrinth und schreibt einen Weg</translation>
    </message>
    <message>
        <source>mms: a micromouse that feels its way</source>
        <translation>mms: eine Micromouse, die sich vortastet</translation>
    </message>
    <message>
        <source>A program</source>
        <translation>Ein Programm</translation>
    </message>
    <message>
        <source>A program that reads the maze as a graph, and writes the cells that it visits and its path.</source>
        <translation>Ein Programm, das das Labyrinth als Graph liest und die besuchten Zellen und seinen Weg ausgibt.</translation>
    </message>
    <message>
        <source>An mms program</source>
        <translation>Ein mms-Programm</translation>
    </message>
    <message>
        <source>A program for the mms simulator. It starts at the bottom left, and its goal is the centre.</source>
        <translation>Ein Programm für den Simulator mms. Es startet unten links, und sein Ziel ist die Mitte.</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Abgestürzt</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>%1 works only on square cells</source>
        <translation>%1 funktioniert nur mit quadratischen Zellen</translation>
    </message>
    <message>
        <source>%1 works only on square cells with thin walls</source>
        <translation>%1 funktioniert nur mit quadratischen Zellen und dünnen Wänden</translation>
    </message>
    <message>
        <source>%1 needs whole square cells, with no fitted outline, weave or floors</source>
        <translation>%1 braucht ganze quadratische Zellen, ohne angepassten Umriss, Geflecht oder Etagen</translation>
    </message>
    <message>
        <source>%1 is limited to %2 cells</source>
        <translation>%1 ist auf %2 Zellen begrenzt</translation>
    </message>
    <message>
        <source>a program is given no diagonal moves</source>
        <translation>ein Programm erhält keine diagonalen Züge</translation>
    </message>
    <message>
        <source>Speed run</source>
        <translation>Zeitlauf</translation>
    </message>
    <message>
        <source>A contest mouse. It finds the goal, explores until its fastest route is proved, returns, and runs that route with diagonals.</source>
        <translation>Eine Wettbewerbsmaus. Sie findet das Ziel, erkundet, bis ihre schnellste Route bewiesen ist, kehrt zurück und fährt diese Route mit Diagonalen.</translation>
    </message>
    <message>
        <source>Prefers long straights and few turns to few cells, and ignores costs.</source>
        <translation>Zieht lange Geraden und wenige Drehungen wenigen Zellen vor und beachtet keine Kosten.</translation>
    </message>
    <message>
        <source>A flood for each wall that it sees, and a search for each route that it tries.</source>
        <translation>Eine Flutung für jede gesehene Wand und eine Suche für jede probierte Route.</translation>
    </message>
    <message>
        <source>Finds the fastest run at these speeds, if there is a path.</source>
        <translation>Findet den schnellsten Lauf bei diesen Geschwindigkeiten, wenn es einen Weg gibt.</translation>
    </message>
    <message>
        <source>straight on comes first, and then the first side clockwise</source>
        <translation>zuerst geradeaus, dann die erste Seite im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>walk down the flood numbers to a goal</source>
        <translation>den Flutzahlen abwärts zu einem Ziel folgen</translation>
    </message>
    <message>
        <source>while the fastest run on the map has unseen parts:</source>
        <translation>solange der schnellste Lauf auf der Karte Ungesehenes hat:</translation>
    </message>
    <message>
        <source>walk to the nearest of them</source>
        <translation>zum nächsten solchen Teil gehen</translation>
    </message>
    <message>
        <source>walk back to the start</source>
        <translation>zum Start zurückgehen</translation>
    </message>
    <message>
        <source>make the fastest run</source>
        <translation>den schnellsten Lauf fahren</translation>
    </message>
    <message>
        <source>Top speed (m/s)</source>
        <translation>Spitze (m/s)</translation>
    </message>
    <message>
        <source>Diagonal (m/s)</source>
        <translation>Diagonal (m/s)</translation>
    </message>
    <message>
        <source>In turns (m/s)</source>
        <translation>In Kurven (m/s)</translation>
    </message>
    <message>
        <source>Speeding up (m/s²)</source>
        <translation>Beschl. (m/s²)</translation>
    </message>
    <message>
        <source>45° turn (ms)</source>
        <translation>45°-Kurve (ms)</translation>
    </message>
    <message>
        <source>90° turn (ms)</source>
        <translation>90°-Kurve (ms)</translation>
    </message>
    <message>
        <source>Cell (mm)</source>
        <translation>Zelle (mm)</translation>
    </message>
    <message>
        <source>this is a PDF, which is not read; save its page as SVG or PNG</source>
        <translation>dies ist ein PDF, das nicht gelesen wird; speichern Sie seine Seite als SVG oder PNG</translation>
    </message>
    <message>
        <source>this is a file of the kind %1, and no maze was found in it; the formats that can be read are %2</source>
        <translation>dies ist eine Datei der Art %1, und darin wurde kein Labyrinth gefunden; lesbar sind die Formate %2</translation>
    </message>
    <message>
        <source>there is no reading %1; the last is %2</source>
        <translation>es gibt keine Lesart %1; die letzte ist %2</translation>
    </message>
    <message>
        <source>it can be read as a maze in more than one way</source>
        <translation>es lässt sich auf mehr als eine Weise als Labyrinth lesen</translation>
    </message>
    <message>
        <source>the start or the goal that the file lists is no free cell, so both were passed over</source>
        <translation>der Start oder das Ziel, das die Datei nennt, ist keine freie Zelle, daher wurden beide übergangen</translation>
    </message>
    <message>
        <source>the listed ends were taken as row and column</source>
        <translation>Start und Ziel wurden als Zeile und Spalte gelesen</translation>
    </message>
    <message>
        <source>the listed ends were taken as column and row</source>
        <translation>Start und Ziel wurden als Spalte und Zeile gelesen</translation>
    </message>
    <message>
        <source>the kerf is wider than the passages, which are %1 mm</source>
        <translation>die Schnittfuge ist breiter als die Gänge, die %1 mm messen</translation>
    </message>
    <message>
        <source>the walls are only %1 mm thick; make them thicker, or the model wider</source>
        <translation>die Wände sind nur %1 mm dick; machen Sie sie dicker oder das Modell breiter</translation>
    </message>
    <message>
        <source>DXF for a cutter</source>
        <translation>DXF für eine Schneidemaschine</translation>
    </message>
    <message>
        <source>STL for a 3D printer</source>
        <translation>STL für einen 3D-Drucker</translation>
    </message>
    <message>
        <source>%1 x %2 cells in a photograph or a sketch</source>
        <translation>%1 x %2 Zellen in einem Foto oder einer Skizze</translation>
    </message>
    <message>
        <source>found %1</source>
        <translation>gefunden: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n wall(s) could not be seen clearly, so compare the maze with the picture</source>
        <translation>
            <numerusform>%n Wand war nicht deutlich zu sehen, vergleichen Sie daher das Labyrinth mit dem Bild</numerusform>
            <numerusform>%n Wände waren nicht deutlich zu sehen, vergleichen Sie daher das Labyrinth mit dem Bild</numerusform>
        </translation>
    </message>
    <message>
        <source>a border that is cut off was taken as closed</source>
        <translation>ein abgeschnittener Rand wurde als geschlossen angenommen</translation>
    </message>
    <message>
        <source>Outlines to cut</source>
        <translation>Umrisse zum Schneiden</translation>
    </message>
    <message>
        <source>the layers are past the limit of 300,000,000 tiles in all</source>
        <translation>die Ebenen überschreiten die Grenze von insgesamt 300.000.000 Kacheln</translation>
    </message>
    <message>
        <source>other costs are written as mud or water, whichever is nearer</source>
        <translation>andere Kosten werden als Schlamm oder Wasser geschrieben, je nachdem, was näher liegt</translation>
    </message>
    <message>
        <source>there is no such file beside the map</source>
        <translation>neben der Karte liegt keine solche Datei</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was passed over: %2</source>
        <translation>„%1“ wurde übergangen: %2</translation>
    </message>
    <message>
        <source>whichever tiles are taken as walls, it is not clearly a maze</source>
        <translation>welche Kacheln auch als Wände gelten, es ist nicht eindeutig ein Labyrinth</translation>
    </message>
    <message>
        <source>the lines as walls</source>
        <translation>die Linien als Wände</translation>
    </message>
    <message>
        <source>the lines as passages</source>
        <translation>die Linien als Gänge</translation>
    </message>
    <message>
        <source>its lines are not clearly a maze</source>
        <translation>seine Linien sind nicht eindeutig ein Labyrinth</translation>
    </message>
    <message>
        <source>cell %1 of the list does not give all four sides</source>
        <translation>Zelle %1 der Liste nennt nicht alle vier Seiten</translation>
    </message>
    <message>
        <source>there is no list of cells with four sides</source>
        <translation>es gibt keine Liste von Zellen mit vier Seiten</translation>
    </message>
    <message>
        <source>the cells have no coordinates, and no width is given</source>
        <translation>die Zellen haben keine Koordinaten, und es ist keine Breite angegeben</translation>
    </message>
    <message>
        <source>the %1 cells do not fill a grid of %2 x %3</source>
        <translation>die %1 Zellen füllen kein Raster von %2 x %3</translation>
    </message>
    <message>
        <source>its cells disagree on the walls between them</source>
        <translation>seine Zellen widersprechen sich bei den Wänden zwischen ihnen</translation>
    </message>
    <message>
        <source>this wall is not under a post</source>
        <translation>diese Wand steht nicht unter einem Pfosten</translation>
    </message>
    <message>
        <source>each cell as its east and south walls</source>
        <translation>jede Zelle als ihre Ost- und Südwand</translation>
    </message>
    <message>
        <source>each cell as its west and north walls</source>
        <translation>jede Zelle als ihre West- und Nordwand</translation>
    </message>
    <message>
        <source>the bits as open sides: north %1, east %2, south %3, west %4</source>
        <translation>die Bits als offene Seiten: Nord %1, Ost %2, Süd %3, West %4</translation>
    </message>
    <message>
        <source>the bits as walls: north %1, east %2, south %3, west %4</source>
        <translation>die Bits als Wände: Nord %1, Ost %2, Süd %3, West %4</translation>
    </message>
    <message>
        <source>each line as a column, from the bottom up</source>
        <translation>jede Zeile als Spalte, von unten nach oben</translation>
    </message>
    <message>
        <source>upright walls cannot hold the crossings of a weave</source>
        <translation>senkrechte Wände können die Überführungen eines Geflechts nicht darstellen</translation>
    </message>
    <message>
        <source>a model is limited to 40,000 cells</source>
        <translation>ein Modell ist auf 40.000 Zellen begrenzt</translation>
    </message>
    <message>
        <source>the maze has no walls</source>
        <translation>das Labyrinth hat keine Wände</translation>
    </message>
    <message>
        <source>these walls give no watertight model; try another wall thickness</source>
        <translation>diese Wände ergeben kein geschlossenes Modell; versuchen Sie eine andere Wanddicke</translation>
    </message>
    <message>
        <source>%1 looks like a command for mms, so choose that protocol</source>
        <translation>%1 sieht aus wie ein Befehl für mms, wählen Sie daher dieses Protokoll</translation>
    </message>
    <message>
        <source>it kept running without getting better</source>
        <translation>es lief weiter, ohne besser zu werden</translation>
    </message>
    <message>
        <source>another grid follows this empty line; keep one in the file</source>
        <translation>auf diese Leerzeile folgt ein weiteres Raster; lassen Sie nur eines in der Datei</translation>
    </message>
    <message>
        <source>the one gap in the border was taken as the end that is not marked</source>
        <translation>die einzige Lücke im Rand wurde als fehlender Start oder fehlendes Ziel genommen</translation>
    </message>
    <message>
        <source>a tile is missing; the longest row has %1, in line %2</source>
        <translation>eine Kachel fehlt; die längste Reihe hat %1, in Zeile %2</translation>
    </message>
    <message>
        <source>A birthday sheet</source>
        <translation>Ein Geburtstagsblatt</translation>
    </message>
    <message>
        <source>The letters on the way spell where the present is.</source>
        <translation>Die Buchstaben auf dem Weg verraten, wo das Geschenk ist.</translation>
    </message>
    <message>
        <source>Inside a cat</source>
        <translation>In einer Katze</translation>
    </message>
    <message>
        <source>The cells are cut to the outline.</source>
        <translation>Die Zellen sind auf den Umriss zugeschnitten.</translation>
    </message>
    <message>
        <source>Each door needs the key with its number.</source>
        <translation>Jede Tür braucht den Schlüssel mit ihrer Nummer.</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Einmaleins</translation>
    </message>
    <message>
        <source>At each fork, the right answer shows the way.</source>
        <translation>An jeder Gabelung zeigt die richtige Antwort den Weg.</translation>
    </message>
    <message>
        <source>A hidden picture</source>
        <translation>Ein verstecktes Bild</translation>
    </message>
    <message>
        <source>Press S, and the solution shows it.</source>
        <translation>Drücken Sie S, und die Lösung zeigt es.</translation>
    </message>
    <message>
        <source>Rings for experts</source>
        <translation>Ringe für Experten</translation>
    </message>
    <message>
        <source>Dozens of wrong turns, and none ends within sight.</source>
        <translation>Dutzende Irrwege, und keiner endet in Sichtweite.</translation>
    </message>
    <message>
        <source>this is a picture of the kind %1, which is not read; save it as PNG, JPEG or SVG</source>
        <translation>dies ist ein Bild der Art %1, die nicht gelesen wird; speichern Sie es als PNG, JPEG oder SVG</translation>
    </message>
    <message>
        <source>there is no array of rows of plain numbers or symbols</source>
        <translation>es gibt kein Array aus Reihen einfacher Zahlen oder Zeichen</translation>
    </message>
    <message>
        <source>the last character of line %1 was passed over</source>
        <translation>das letzte Zeichen von Zeile %1 wurde übergangen</translation>
    </message>
    <message>
        <source>%1, after line %2 of its output</source>
        <translation>%1, nach Zeile %2 seiner Ausgabe</translation>
    </message>
    <message>
        <source>%1 (solution)</source>
        <translation>%1 (Lösung)</translation>
    </message>
    <message>
        <source>Start/goal</source>
        <comment>under a tool&apos;s icon</comment>
        <translation>Start/Ziel</translation>
    </message>
    <message>
        <source>Flow</source>
        <comment>under a tool&apos;s icon</comment>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Outline</source>
        <comment>under a tool&apos;s icon</comment>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Bucket</source>
        <comment>under a tool&apos;s icon</comment>
        <translation>Eimer</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>under a tool&apos;s icon</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Drag out a room, then Generate a maze around it. The Sketch dock sets how many doors it gets.</source>
        <translation>Ziehen Sie einen Raum auf und erzeugen Sie dann ein Labyrinth darum. Die Zahl der Türen steht im Dock Skizze.</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>under a tool&apos;s icon</comment>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Select</source>
        <comment>under a tool&apos;s icon</comment>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Solution</source>
        <comment>under a tool&apos;s icon</comment>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>what is dark as walls</source>
        <translation>das Dunkle als Wände</translation>
    </message>
    <message>
        <source>what is light as walls</source>
        <translation>das Helle als Wände</translation>
    </message>
    <message>
        <source>the colour %1 as walls</source>
        <translation>die Farbe %1 als Wände</translation>
    </message>
    <message>
        <source>this is a list of numbers, such as coordinates or links, and no grid of tiles</source>
        <translation>dies ist eine Liste von Zahlen, etwa Koordinaten oder Verbindungen, und kein Raster aus Kacheln</translation>
    </message>
    <message>
        <source>two tables of walls, column by column</source>
        <translation>zwei Tabellen von Wänden, Spalte für Spalte</translation>
    </message>
    <message>
        <source>two tables of walls, row by row</source>
        <translation>zwei Tabellen von Wänden, Zeile für Zeile</translation>
    </message>
    <message>
        <source>every grey as walls</source>
        <translation>jedes Grau als Wände</translation>
    </message>
    <message>
        <source>if E is the entrance and S the way out, swap the ends</source>
        <translation>falls E der Eingang und S der Ausgang ist, vertauschen Sie Start und Ziel</translation>
    </message>
    <message>
        <source>the notes around the border were passed over</source>
        <translation>die Anmerkungen um den Rand herum wurden übergangen</translation>
    </message>
    <message>
        <source>the walls as row and column</source>
        <translation>die Wände als Zeile und Spalte</translation>
    </message>
    <message>
        <source>the walls as column and row</source>
        <translation>die Wände als Spalte und Zeile</translation>
    </message>
    <message>
        <source>the list of walls has no width and height beside it</source>
        <translation>neben der Liste der Wände stehen keine Breite und Höhe</translation>
    </message>
    <message>
        <source>a listed wall is outside the %1 x %2 tiles</source>
        <translation>eine aufgeführte Wand liegt außerhalb der %1 x %2 Kacheln</translation>
    </message>
    <message>
        <source>the ends can be swapped only if there is a start and one goal, and no rules</source>
        <translation>vertauschen lassen sich nur ein Start und genau ein Ziel, und nur ohne Regeln</translation>
    </message>
    <message>
        <source>much of the picture lies outside this maze; to read another one in it, set its corners</source>
        <translation>ein großer Teil des Bildes liegt außerhalb dieses Labyrinths; um ein anderes darin zu lesen, setzen Sie dessen Ecken</translation>
    </message>
    <message>
        <source>this is a ZIP archive or an office document, which is not read; unpack an archive, or save a spreadsheet as CSV</source>
        <translation>dies ist ein ZIP-Archiv oder ein Office-Dokument, das nicht gelesen wird; entpacken Sie ein Archiv, oder speichern Sie eine Tabelle als CSV</translation>
    </message>
    <message>
        <source>a wall that looks unlike all the others was taken as a mark</source>
        <translation>eine Wand, die anders aussieht als alle übrigen, wurde als Markierung gelesen</translation>
    </message>
    <message>
        <source>%1, and fainter lines too</source>
        <translation>%1, dazu auch blassere Linien</translation>
    </message>
    <message>
        <source>what lies outside the border was left out</source>
        <translation>was außerhalb des Randes liegt, wurde weggelassen</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) of wall that the collision layer leaves out became floor</source>
        <translation>
            <numerusform>%n Wandkachel, die der Kollisionsebene fehlt, wurde als Boden gelesen</numerusform>
            <numerusform>%n Wandkacheln, die der Kollisionsebene fehlen, wurden als Boden gelesen</numerusform>
        </translation>
    </message>
    <message>
        <source>these posts are not evenly spaced; one may have slipped, or each character may be a tile</source>
        <translation>diese Pfosten haben ungleiche Abstände; vielleicht ist einer verrutscht, oder jedes Zeichen ist eine Kachel</translation>
    </message>
    <message>
        <source>all the tiles stand in one row; give each row a line of its own</source>
        <translation>alle Kacheln stehen in einer Reihe; geben Sie jeder Reihe eine eigene Zeile</translation>
    </message>
    <message>
        <source>this is one frame, and no drawing of cells; each character may be a tile</source>
        <translation>dies ist ein einzelner Rahmen und keine Zeichnung von Zellen; vielleicht ist jedes Zeichen eine Kachel</translation>
    </message>
    <message>
        <source>this is not a PNG, JPEG, WebP, GIF, BMP, PGM or SVG picture</source>
        <translation>dies ist kein PNG-, JPEG-, WebP-, GIF-, BMP-, PGM- oder SVG-Bild</translation>
    </message>
    <message>
        <source>nothing can be seen in the picture</source>
        <translation>auf dem Bild ist nichts zu sehen</translation>
    </message>
    <message>
        <source>more than one of its layers holds a maze</source>
        <translation>mehr als eine Ebene enthält ein Labyrinth</translation>
    </message>
    <message>
        <source>the tiles of %1 layers together as walls</source>
        <translation>die Kacheln von %1 Ebenen zusammen als Wände</translation>
    </message>
    <message>
        <source>the walls are polylines, which are not read; draw them as rectangles, polygons or tiles</source>
        <translation>die Wände sind Polylinien, die nicht gelesen werden; zeichnen Sie sie als Rechtecke, Polygone oder Kacheln</translation>
    </message>
    <message>
        <source>each tile was taken to be %1 characters wide; name the walls to keep a tile for each character</source>
        <translation>jede Kachel wurde als %1 Zeichen breit gewertet; geben Sie die Wände an, um eine Kachel pro Zeichen zu erhalten</translation>
    </message>
    <message>
        <source>by the size above them these are two tables of walls, which do not clearly make a maze</source>
        <translation>der Größe darüber nach sind dies zwei Tabellen von Wänden, die kein eindeutiges Labyrinth ergeben</translation>
    </message>
    <message>
        <source>this is an STL model, which is not read</source>
        <translation>dies ist ein STL-Modell, das nicht gelesen wird</translation>
    </message>
    <message>
        <source>the SVG picture has colours in %1(), which are not read; open it in a browser and take a screenshot</source>
        <translation>das SVG-Bild hat Farben in %1(), die nicht gelesen werden; öffnen Sie es in einem Browser und machen Sie ein Bildschirmfoto</translation>
    </message>
    <message>
        <source>the text holds a terminal&apos;s colour codes; save it without them</source>
        <translation>der Text enthält Farbcodes eines Terminals; speichern Sie ihn ohne sie</translation>
    </message>
    <message>
        <source>this is a graph of nodes and links, which is not read</source>
        <translation>dies ist ein Graph aus Knoten und Kanten, der nicht gelesen wird</translation>
    </message>
    <message>
        <source>the sides that are true or listed as open</source>
        <translation>die Seiten, die true oder aufgeführt sind, als offen</translation>
    </message>
    <message>
        <source>the sides that are true or listed as walls</source>
        <translation>die Seiten, die true oder aufgeführt sind, als Wände</translation>
    </message>
    <message>
        <source>its tiles have walls along their sides, which do not make a maze; those of flipped tiles are not read</source>
        <translation>ihre Kacheln haben Wände an den Seiten, die kein Labyrinth ergeben; die von gespiegelten Kacheln werden nicht gelesen</translation>
    </message>
    <message>
        <source>this is GeoJSON, which is not read</source>
        <translation>dies ist GeoJSON, das nicht gelesen wird</translation>
    </message>
    <message>
        <source>this is a web page, which is not read; save the SVG picture in it as a file</source>
        <translation>dies ist eine Webseite, die nicht gelesen wird; speichern Sie das SVG-Bild darin als Datei</translation>
    </message>
    <message>
        <source>the listed walls make no border, nor count tiles from 0 within a width and a height</source>
        <translation>die aufgeführten Wände bilden keinen Rand und zählen auch keine Kacheln ab 0 innerhalb einer Breite und Höhe</translation>
    </message>
    <message>
        <source>%1, and pictures such as PNG, JPEG and SVG</source>
        <translation>%1 sowie Bilder wie PNG, JPEG und SVG</translation>
    </message>
    <message>
        <source>found %1 x %2 tiles, and took %3</source>
        <translation>%1 x %2 Kacheln gefunden; Lesart: %3</translation>
    </message>
    <message>
        <source>%1, in one colour only</source>
        <translation>%1, nur in einer Farbe</translation>
    </message>
    <message>
        <source>the corners must go clockwise from the top left, around a part of the picture that is large enough for a maze</source>
        <translation>die Ecken müssen von oben links im Uhrzeigersinn um einen Teil des Bildes führen, der groß genug für ein Labyrinth ist</translation>
    </message>
    <message>
        <source>dark colours as walls</source>
        <translation>dunkle Farben als Wände</translation>
    </message>
    <message>
        <source>light colours as walls</source>
        <translation>helle Farben als Wände</translation>
    </message>
    <message>
        <source>the picture is not a square maze, or not clearly one</source>
        <translation>das Bild ist kein quadratisches Labyrinth, oder nicht eindeutig</translation>
    </message>
    <message>
        <source>what stands around the rows was passed over</source>
        <translation>was um die Zeilen herum steht, wurde übergangen</translation>
    </message>
    <message>
        <source>there are %1 kinds of tile and none stands out as the wall</source>
        <translation>es gibt %1 Kachelarten, und keine ist eindeutig die Wand</translation>
    </message>
    <message>
        <source>%1 could be a wall or a floor</source>
        <translation>%1 könnte Wand oder Boden sein</translation>
    </message>
    <message>
        <source>where a letter hides a wall, it was taken as shut unless that cuts the maze in two</source>
        <translation>wo ein Buchstabe eine Wand verdeckt, gilt sie als geschlossen, wenn das das Labyrinth nicht teilt</translation>
    </message>
    <message>
        <source>walls were taken from the hidden layer &quot;%1&quot;</source>
        <translation>Wände wurden der ausgeblendeten Ebene „%1“ entnommen</translation>
    </message>
    <message>
        <source>%1, but for a figure</source>
        <translation>%1, bis auf eine Figur</translation>
    </message>
    <message>
        <source>the map is past the limit of 200 tilesets and templates</source>
        <translation>die Karte überschreitet die Grenze von 200 Kachelsätzen und Vorlagen</translation>
    </message>
    <message>
        <source>it is past the limit of 16 MB</source>
        <translation>die Datei überschreitet die Grenze von 16 MB</translation>
    </message>
    <message>
        <source>the coloured marks were taken as the ends, which may have to be swapped</source>
        <translation>die farbigen Marken wurden als Start und Ziel genommen; womöglich müssen sie getauscht werden</translation>
    </message>
    <message>
        <source>hidden layers were left out</source>
        <translation>ausgeblendete Ebenen wurden weggelassen</translation>
    </message>
</context>
<context>
    <name>mazewright::ThemeList</name>
    <message>
        <source>Themes</source>
        <translation>Motive</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
</context>
<context>
    <name>mazewright::TileFields</name>
    <message>
        <source>Wall </source>
        <translation>Wand </translation>
    </message>
    <message>
        <source>Floor </source>
        <translation>Boden </translation>
    </message>
    <message>
        <source>Corridor </source>
        <translation>Gang </translation>
    </message>
    <message>
        <source>Keep the openings in the border</source>
        <translation>Öffnungen im Rand behalten</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Tiles wide</source>
        <translation>Breite in Kacheln</translation>
    </message>
    <message>
        <source>Blocks are written as the tiles that they are.</source>
        <translation>Blöcke werden Kachel für Kachel geschrieben.</translation>
    </message>
    <message>
        <source>A closed border keeps rays and players inside</source>
        <translation>Ein geschlossener Rand hält Strahlen und Spieler im Inneren</translation>
    </message>
    <message>
        <source>With the start and the goals</source>
        <translation>Mit Start und Zielen</translation>
    </message>
</context>
<context>
    <name>mazewright::ToolBox</name>
    <message>
        <source>cost %1</source>
        <translation>Kosten %1</translation>
    </message>
    <message>
        <source>Click to put the cells down. H flips them, T turns them, and Esc cancels.</source>
        <translation>Ein Klick legt die Zellen ab. H spiegelt sie, T dreht sie, Esc bricht ab.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>mazewright::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Samples</source>
        <translation>Bei&amp;spiele</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Hauptleiste</translation>
    </message>
</context>
</TS>
