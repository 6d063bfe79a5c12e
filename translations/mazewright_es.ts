<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Controls</name>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Save as %1</source>
        <translation>Guardar como %1</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.svg);;All files (*)</source>
        <translation>Imágenes (*.png *.jpg *.jpeg *.gif *.bmp *.svg);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>LongWork</name>
    <message>
        <source>Writing %1…</source>
        <translation>Escribiendo %1…</translation>
    </message>
    <message>
        <source>%1 was not written.</source>
        <translation>No se escribió %1.</translation>
    </message>
</context>
<context>
    <name>OwnPicture</name>
    <message>
        <source>Reading the picture…</source>
        <translation>Leyendo la imagen…</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>No se pudo leer la imagen.</translation>
    </message>
    <message>
        <source>Part of the picture may be missing.</source>
        <translation>Puede faltar parte de la imagen.</translation>
    </message>
</context>
<context>
    <name>PresetMenu</name>
    <message>
        <source>Kinds of book</source>
        <translation>Tipos de libro</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source> pages wide</source>
        <translation> páginas de ancho</translation>
    </message>
    <message>
        <source>One page</source>
        <translation>Una página</translation>
    </message>
    <message>
        <source>Spread the maze over several pages, as a poster</source>
        <translation>Repartir el laberinto en varias páginas, como un póster</translation>
    </message>
    <message>
        <source>The maze was not printed.</source>
        <translation>No se imprimió el laberinto.</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Imprimiendo…</translation>
    </message>
    <message>
        <source>The book was not printed.</source>
        <translation>No se imprimió el libro.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>The maze was not copied.</source>
        <translation>No se copió el laberinto.</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Line art</source>
        <translation>Dibujo lineal</translation>
    </message>
    <message>
        <source>Print Anyway</source>
        <translation>Imprimir de todos modos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>A floor to a page</source>
        <translation>Un piso por página</translation>
    </message>
    <message>
        <source>Faint lines</source>
        <translation>Líneas tenues</translation>
    </message>
</context>
<context>
    <name>QProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>SolverDialogs</name>
    <message>
        <source>Compare Solvers</source>
        <translation>Comparar solucionadores</translation>
    </message>
    <message>
        <source>Two to six solvers race on this maze. One may appear twice, with different options.</source>
        <translation>De dos a seis solucionadores compiten en este laberinto. Uno puede repetirse con otras opciones.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Add a View</source>
        <translation>Añadir una vista</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Find a Counterexample</source>
        <translation>Buscar un contraejemplo</translation>
    </message>
    <message>
        <source>Looks for a maze on which the claim fails, makes it as small as it can, and opens it as a race against A*.</source>
        <translation>Busca un laberinto en el que la afirmación falle, lo reduce todo lo posible y lo abre como carrera contra A*.</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Afirmación</translation>
    </message>
    <message>
        <source>Also with mud and water</source>
        <translation>También con barro y agua</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Draw, generate, solve and print mazes.</source>
        <translation>Dibuje, genere, resuelva e imprima laberintos.</translation>
    </message>
    <message>
        <source>Mazes and books to open.</source>
        <translation>Laberintos y libros que abrir.</translation>
    </message>
</context>
<context>
    <name>mazewright::AlgorithmPanel</name>
    <message>
        <source>Generator</source>
        <translation>Generador</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
</context>
<context>
    <name>mazewright::ArrangementActions</name>
    <message>
        <source>D&amp;esign</source>
        <translation>D&amp;iseño</translation>
    </message>
    <message>
        <source>Co&amp;mpare</source>
        <translation>Co&amp;mparar</translation>
    </message>
    <message>
        <source>Generate and draw the maze (F3)</source>
        <translation>Generar y dibujar el laberinto (F3)</translation>
    </message>
    <message>
        <source>Race solvers side by side, or go back to their race (Shift+F7)</source>
        <translation>Hacer competir a varios solucionadores, o volver a su carrera (Mayús+F7)</translation>
    </message>
</context>
<context>
    <name>mazewright::BookActions</name>
    <message>
        <source>Rer&amp;oll</source>
        <translation>Re&amp;generar</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Edit &amp;Caption</source>
        <translation>Editar el &amp;título</translation>
    </message>
    <message>
        <source>&amp;Follow the Section&apos;s Look</source>
        <translation>&amp;Seguir el aspecto de la sección</translation>
    </message>
    <message>
        <source>Move E&amp;arlier</source>
        <translation>Mover &amp;antes</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>Mover des&amp;pués</translation>
    </message>
    <message>
        <source>&amp;Move To…</source>
        <translation>&amp;Mover a…</translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>A&amp;dd Open Maze</source>
        <translation>Añadir a&amp;bierto</translation>
    </message>
    <message>
        <source>Add &amp;Page</source>
        <translation>Añadir pág&amp;ina</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Regenerar</translation>
    </message>
    <message>
        <source>Add the maze of another tab, after the selected one</source>
        <translation>Añadir el laberinto de otra pestaña, tras el seleccionado</translation>
    </message>
    <message>
        <source>Add a page of your own, before the selected one</source>
        <translation>Añadir una página propia antes de la seleccionada</translation>
    </message>
    <message>
        <source>No maze is open</source>
        <translation>No hay ningún laberinto abierto</translation>
    </message>
    <message>
        <source>Add Maze</source>
        <translation>Añadir laberinto</translation>
    </message>
    <message>
        <source>Full-page picture…</source>
        <translation>Imagen a toda página…</translation>
    </message>
    <message>
        <source>Add Page</source>
        <translation>Añadir página</translation>
    </message>
    <message>
        <source>Edit Caption</source>
        <translation>Editar el título</translation>
    </message>
    <message>
        <source>Change Look</source>
        <translation>Cambiar el aspecto</translation>
    </message>
    <message>
        <source>Move Maze</source>
        <translation>Mover laberinto</translation>
    </message>
    <message>
        <source>Move Page</source>
        <translation>Mover la página</translation>
    </message>
    <message>
        <source>Make it maze number:</source>
        <translation>Nuevo número del laberinto:</translation>
    </message>
    <message>
        <source>Make it page number:</source>
        <translation>Nuevo número de página:</translation>
    </message>
    <message>
        <source>Remove Maze</source>
        <translation>Quitar laberinto</translation>
    </message>
    <message>
        <source>Remove Page</source>
        <translation>Quitar la página</translation>
    </message>
    <message>
        <source>Click a maze first</source>
        <translation>Primero haga clic en un laberinto</translation>
    </message>
    <message>
        <source>Click a maze or a page of your own first</source>
        <translation>Haga clic primero en un laberinto o en una página propia</translation>
    </message>
    <message>
        <source>This maze belongs to no section</source>
        <translation>Este laberinto no pertenece a ninguna sección</translation>
    </message>
    <message>
        <source>Otherwise the maze keeps its look when that of its section changes</source>
        <translation>Si no, el laberinto conserva su aspecto cuando cambia el de su sección</translation>
    </message>
</context>
<context>
    <name>mazewright::BookDocument</name>
    <message>
        <source>Untitled Book</source>
        <translation>Libro sin título</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
</context>
<context>
    <name>mazewright::BookExportActions</name>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>&amp;Exportar PDF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primir…</translation>
    </message>
    <message>
        <source>Export Each Page as %1…</source>
        <translation>Exportar cada página como %1…</translation>
    </message>
    <message>
        <source>Export Each Maze as %1…</source>
        <translation>Exportar cada laberinto como %1…</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Se exportó %1.</translation>
    </message>
    <message>
        <source>page</source>
        <translation>pagina</translation>
    </message>
    <message>
        <source>maze</source>
        <translation>laberinto</translation>
    </message>
    <message numerus="yes">
        <source>This would replace %n file(s), starting with %1.</source>
        <translation>
            <numerusform>Esto reemplazaría %n archivo: %1.</numerusform>
            <numerusform>Esto reemplazaría %n archivos, empezando por %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Writing the files…</source>
        <translation>Escribiendo los archivos…</translation>
    </message>
    <message>
        <source>No file was written.</source>
        <translation>No se escribió ningún archivo.</translation>
    </message>
    <message>
        <source>Exported the files to %1.</source>
        <translation>Se exportaron los archivos a %1.</translation>
    </message>
    <message>
        <source>Export &amp;Cover…</source>
        <translation>Exportar la cu&amp;bierta…</translation>
    </message>
    <message>
        <source>%1 cover</source>
        <translation>%1 cubierta</translation>
    </message>
</context>
<context>
    <name>mazewright::BookMazeDocument</name>
    <message>
        <source>Removed maze of %1</source>
        <translation>Laberinto quitado de %1</translation>
    </message>
    <message>
        <source>Maze %1 of %2</source>
        <translation>Laberinto %1 de %2</translation>
    </message>
    <message>
        <source>Edit Maze</source>
        <translation>Editar laberinto</translation>
    </message>
    <message>
        <source>Change in the Book</source>
        <translation>Cambio en el libro</translation>
    </message>
</context>
<context>
    <name>mazewright::BookPanel</name>
    <message>
        <source>Making mazes…</source>
        <translation>Creando laberintos…</translation>
    </message>
    <message>
        <source>The book was left as it was.</source>
        <translation>El libro quedó como estaba.</translation>
    </message>
</context>
<context>
    <name>mazewright::BookTab</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Laberintos</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>&amp;Cover</source>
        <translation>&amp;Cubierta</translation>
    </message>
    <message>
        <source>Lay out the back, the spine and the front (F4)</source>
        <translation>Maquetar la contraportada, el lomo y la portada (F4)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Ajustar a la &amp;ventana</translation>
    </message>
    <message>
        <source>All Pages</source>
        <translation>Todas las páginas</translation>
    </message>
</context>
<context>
    <name>mazewright::CellMenu</name>
    <message>
        <source>&amp;Start here</source>
        <translation>&amp;Inicio aquí</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Mover el inicio</translation>
    </message>
    <message>
        <source>&amp;Goal here</source>
        <translation>&amp;Meta aquí</translation>
    </message>
    <message>
        <source>Move Goal</source>
        <translation>Mover la meta</translation>
    </message>
    <message>
        <source>&amp;Remove this goal</source>
        <translation>&amp;Quitar esta meta</translation>
    </message>
    <message>
        <source>Remove Goal</source>
        <translation>Quitar meta</translation>
    </message>
    <message>
        <source>&amp;Another goal here</source>
        <translation>&amp;Otra meta aquí</translation>
    </message>
    <message>
        <source>Add Goal</source>
        <translation>Añadir meta</translation>
    </message>
    <message>
        <source>&amp;Distances from here</source>
        <translation>&amp;Distancias desde aquí</translation>
    </message>
    <message>
        <source>&amp;Hide distances</source>
        <translation>O&amp;cultar las distancias</translation>
    </message>
    <message>
        <source>Run &amp;until this cell is taken</source>
        <translation>E&amp;jecutar hasta tomar esta celda</translation>
    </message>
</context>
<context>
    <name>mazewright::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
</context>
<context>
    <name>mazewright::CheckList</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
</context>
<context>
    <name>mazewright::CodePanel</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lenguaje</translation>
    </message>
    <message>
        <source>%1 × %2 tiles</source>
        <translation>%1 × %2 casillas</translation>
    </message>
    <message>
        <source>%1 × %2 tiles. Copy takes more than is shown.</source>
        <translation>%1 × %2 casillas. Se copia más de lo que se muestra.</translation>
    </message>
    <message>
        <source>Writing the array…</source>
        <translation>Escribiendo la matriz…</translation>
    </message>
    <message>
        <source>The array was not copied.</source>
        <translation>No se copió la matriz.</translation>
    </message>
    <message>
        <source>Copied the array.</source>
        <translation>Se copió la matriz.</translation>
    </message>
</context>
<context>
    <name>mazewright::CommandFinder</name>
    <message>
        <source>Find a Command</source>
        <translation>Buscar una orden</translation>
    </message>
    <message>
        <source>Type a part of its name</source>
        <translation>Escriba una parte de su nombre</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Órdenes</translation>
    </message>
    <message>
        <source>No command has that name here. The manual (F1) can be searched too.</source>
        <translation>Aquí ninguna orden se llama así. También puede buscar en el manual (F1).</translation>
    </message>
</context>
<context>
    <name>mazewright::CornerPicker</name>
    <message>
        <source>The picture as it is</source>
        <translation>La imagen tal como es</translation>
    </message>
    <message>
        <source>Drag the four corners onto those of the maze. With the keyboard, Space picks a corner and the arrow keys move it.</source>
        <translation>Arrastre las cuatro esquinas a las del laberinto. Con el teclado, Espacio elige una esquina y las flechas la mueven.</translation>
    </message>
</context>
<context>
    <name>mazewright::DesignActions</name>
    <message>
        <source>&amp;Hidden Picture…</source>
        <translation>Imagen &amp;oculta…</translation>
    </message>
    <message>
        <source>&amp;Clear Drawn Solution</source>
        <translation>Borrar la &amp;solución dibujada</translation>
    </message>
    <message>
        <source>Unlock &amp;All</source>
        <translation>Desbloquear &amp;todo</translation>
    </message>
    <message>
        <source>Drawn Solution and &amp;Locks</source>
        <translation>Solución dibujada y &amp;bloqueos</translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation>Si&amp;metría izquierda-derecha</translation>
    </message>
    <message>
        <source>Mirror T&amp;op and Bottom</source>
        <translation>Sim&amp;etría arriba-abajo</translation>
    </message>
    <message>
        <source>&amp;Join Regions</source>
        <translation>&amp;Unir regiones</translation>
    </message>
    <message>
        <source>Make &amp;Perfect</source>
        <translation>Hacer &amp;perfecto</translation>
    </message>
    <message>
        <source>Hidden Picture…</source>
        <translation>Imagen oculta…</translation>
    </message>
    <message>
        <source>Make a square maze whose solution fills in a shape or a word</source>
        <translation>Crear un laberinto cuadrado cuya solución rellena una forma o una palabra</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Clear Drawn Solution</source>
        <translation>Borrar la solución dibujada</translation>
    </message>
    <message>
        <source>Unlock All</source>
        <translation>Desbloquear todo</translation>
    </message>
    <message>
        <source>Join Regions</source>
        <translation>Unir regiones</translation>
    </message>
    <message>
        <source>Make Perfect</source>
        <translation>Hacer perfecto</translation>
    </message>
    <message>
        <source>Hide a Picture</source>
        <translation>Ocultar una imagen</translation>
    </message>
    <message>
        <source>Repairing…</source>
        <translation>Reparando…</translation>
    </message>
    <message>
        <source>The maze was left as it was.</source>
        <translation>El laberinto quedó como estaba.</translation>
    </message>
    <message>
        <source>No solution is drawn.</source>
        <translation>No hay ninguna solución dibujada.</translation>
    </message>
    <message>
        <source>Let Generate choose the solution again. The maze stays as it is.</source>
        <translation>Dejar que el generador vuelva a elegir la solución. El laberinto queda como está.</translation>
    </message>
    <message>
        <source>No cell is locked.</source>
        <translation>No hay ninguna celda bloqueada.</translation>
    </message>
    <message>
        <source>Let the generators change every cell again</source>
        <translation>Dejar que los generadores vuelvan a cambiar todas las celdas</translation>
    </message>
    <message>
        <source>What you draw is also drawn on the other side</source>
        <translation>Lo que dibuje se dibuja también al otro lado</translation>
    </message>
    <message>
        <source>Every cell can be reached.</source>
        <translation>Se puede llegar a todas las celdas.</translation>
    </message>
    <message>
        <source>Open the fewest walls that make every cell reachable</source>
        <translation>Abrir el mínimo de paredes para poder llegar a todas las celdas</translation>
    </message>
    <message>
        <source>The maze is perfect.</source>
        <translation>El laberinto es perfecto.</translation>
    </message>
    <message>
        <source>Change the fewest walls that leave one way between any two cells</source>
        <translation>Cambiar el mínimo de paredes para dejar un solo camino entre dos celdas cualesquiera</translation>
    </message>
    <message>
        <source>Join Regions</source>
        <comment>on a narrow button</comment>
        <translation>Unir regiones</translation>
    </message>
</context>
<context>
    <name>mazewright::DesignPanel</name>
    <message>
        <source>Generate keeps the drawn solution.</source>
        <translation>Al generar se conserva la solución dibujada.</translation>
    </message>
    <message>
        <source>Generate keeps the locked cells.</source>
        <translation>Al generar se conservan las celdas bloqueadas.</translation>
    </message>
    <message>
        <source>Generate keeps the drawn solution and the locked cells.</source>
        <translation>Al generar se conservan la solución dibujada y las celdas bloqueadas.</translation>
    </message>
    <message>
        <source>How many doors the Room tool gives the next room</source>
        <translation>Cuántas puertas da la herramienta Sala a la próxima sala</translation>
    </message>
    <message>
        <source>Room tool</source>
        <translation>Herramienta Sala</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Puertas</translation>
    </message>
</context>
<context>
    <name>mazewright::DialogPrompts</name>
    <message>
        <source>The file of %1 has been deleted or moved. Save it again?</source>
        <translation>El archivo de %1 se ha borrado o movido. ¿Guardarlo de nuevo?</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Desea guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>Mazewright book</source>
        <translation>Libro de Mazewright</translation>
    </message>
    <message>
        <source>%1 was not written.</source>
        <translation>No se escribió %1.</translation>
    </message>
    <message>
        <source>Save writes a .%1 file, which holds everything. For other formats, use File &gt; Export.</source>
        <translation>Guardar escribe un archivo .%1, que lo contiene todo. Para otros formatos, use Archivo &gt; Exportar.</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving here would replace its changes.</source>
        <translation>Otro programa ha cambiado %1. Guardar aquí reemplazaría sus cambios.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved changes here. Undo takes back a reload.</source>
        <translation>Otro programa ha cambiado %1, y aquí hay cambios sin guardar. La recarga se puede deshacer.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Conservar los míos</translation>
    </message>
</context>
<context>
    <name>mazewright::DockLayout</name>
    <message>
        <source>Reset Doc&amp;ks</source>
        <translation>Restablecer los &amp;paneles</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algoritmo</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Libro</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Boceto</translation>
    </message>
    <message>
        <source>Paper and Theme</source>
        <translation>Papel y tema</translation>
    </message>
</context>
<context>
    <name>mazewright::DocumentFile</name>
    <message>
        <source>Your changes are not safe from a crash: %1.</source>
        <translation>Sus cambios no están a salvo de un cierre inesperado: %1.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>No se guardó %1.</translation>
    </message>
    <message>
        <source>%1 was not written.</source>
        <translation>No se escribió %1.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>%1 has changed, and could not be read again.</source>
        <translation>%1 ha cambiado y no se pudo volver a leer.</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program changed.</source>
        <translation>Se recargó %1, que otro programa había modificado.</translation>
    </message>
    <message>
        <source>It is open in another tab. Close that first, or choose another name.</source>
        <translation>Está abierto en otra pestaña. Ciérrela primero o elija otro nombre.</translation>
    </message>
</context>
<context>
    <name>mazewright::DocumentManager</name>
    <message>
        <source>Saved the maze into its book, which has no file yet.</source>
        <translation>El laberinto se guardó en su libro, que aún no tiene archivo.</translation>
    </message>
</context>
<context>
    <name>mazewright::EditActions</name>
    <message>
        <source>Re&amp;size</source>
        <translation>Redi&amp;mensionar</translation>
    </message>
    <message>
        <source>Make &amp;Empty</source>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>Make &amp;Full</source>
        <translation>&amp;Llenar</translation>
    </message>
    <message>
        <source>&amp;Outline…</source>
        <translation>C&amp;ontorno…</translation>
    </message>
    <message>
        <source>&amp;Bridge Separate Pieces</source>
        <translation>&amp;Unir las piezas separadas</translation>
    </message>
    <message>
        <source>Re&amp;move Outline</source>
        <translation>&amp;Quitar el contorno</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Start again on this grid with no walls</source>
        <translation>Empezar de nuevo en esta cuadrícula sin paredes</translation>
    </message>
    <message>
        <source>Outline…</source>
        <translation>Contorno…</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Lleno</translation>
    </message>
    <message>
        <source>Start again on this grid with every wall</source>
        <translation>Empezar de nuevo en esta cuadrícula con todas las paredes</translation>
    </message>
    <message>
        <source>Make Empty</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Make Full</source>
        <translation>Llenar</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Convertir</translation>
    </message>
    <message>
        <source>Bridge Pieces</source>
        <translation>Unir las piezas</translation>
    </message>
    <message>
        <source>Remove Outline</source>
        <translation>Quitar el contorno</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
    <message>
        <source>The maze was left as it was.</source>
        <translation>El laberinto quedó como estaba.</translation>
    </message>
    <message>
        <source>Set Outline</source>
        <translation>Definir el contorno</translation>
    </message>
    <message>
        <source>Place Start and Goal</source>
        <translation>Colocar inicio y meta</translation>
    </message>
    <message>
        <source>Resizing keeps the kind of grid. For another kind, use Generate, Empty or Full.</source>
        <translation>Al redimensionar se conserva el tipo de cuadrícula. Para otro tipo, use «Generar», «Vacío» o «Lleno».</translation>
    </message>
    <message>
        <source>Set another size first.</source>
        <translation>Primero indique otro tamaño.</translation>
    </message>
    <message>
        <source>Change the size and keep what was drawn</source>
        <translation>Cambiar el tamaño y conservar lo dibujado</translation>
    </message>
    <message>
        <source>The maze has no outline.</source>
        <translation>El laberinto no tiene contorno.</translation>
    </message>
    <message>
        <source>Join the pieces of the outline with short runs of cells</source>
        <translation>Unir las piezas del contorno con tramos cortos de celdas</translation>
    </message>
    <message>
        <source>Use the whole grid again</source>
        <translation>Volver a usar toda la cuadrícula</translation>
    </message>
    <message>
        <source>To Walls</source>
        <translation>A paredes</translation>
    </message>
    <message>
        <source>To Blocks</source>
        <translation>A bloques</translation>
    </message>
    <message>
        <source>The same maze, with whole cells as walls or with thin ones</source>
        <translation>El mismo laberinto, con celdas enteras como paredes o con paredes finas</translation>
    </message>
    <message>
        <source>Place Start and &amp;Goal</source>
        <translation>Colocar inicio &amp;y meta</translation>
    </message>
    <message>
        <source>Con&amp;vert to Thin Walls</source>
        <translation>Conv&amp;ertir en paredes finas</translation>
    </message>
    <message>
        <source>Con&amp;vert to Blocks</source>
        <translation>Conv&amp;ertir en bloques</translation>
    </message>
    <message>
        <source>Fit the maze into a shape, a text or a drawing</source>
        <translation>Ajustar el laberinto a una forma, un texto o un dibujo</translation>
    </message>
    <message>
        <source>Photo…</source>
        <translation>Foto…</translation>
    </message>
    <message>
        <source>Make the walls heavy where a photograph is dark</source>
        <translation>Engrosar las paredes donde una fotografía es oscura</translation>
    </message>
    <message>
        <source>Remove Photograph</source>
        <translation>Quitar la fotografía</translation>
    </message>
    <message>
        <source>Set Photograph</source>
        <translation>Poner la fotografía</translation>
    </message>
    <message>
        <source>Cells that are cut to a shape cannot be kept at another size. Use Generate, Empty or Full.</source>
        <translation>Las celdas recortadas no se conservan con otro tamaño. Use Generar, Vacío o Lleno.</translation>
    </message>
    <message>
        <source>The pieces of a fitted outline are bridged in the Outline dialog.</source>
        <translation>Las piezas de un contorno ajustado se unen en el diálogo Contorno.</translation>
    </message>
    <message>
        <source>Make a new maze on the whole grid</source>
        <translation>Generar un laberinto nuevo en toda la cuadrícula</translation>
    </message>
    <message>
        <source>The maze has no photograph.</source>
        <translation>El laberinto no tiene fotografía.</translation>
    </message>
    <message>
        <source>Give all walls the same weight again</source>
        <translation>Volver a dar el mismo grosor a todas las paredes</translation>
    </message>
    <message>
        <source>Photograph…</source>
        <translation>Fotografía…</translation>
    </message>
</context>
<context>
    <name>mazewright::ExportActions</name>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Export as &amp;Code</source>
        <translation>Exportar como có&amp;digo</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primir…</translation>
    </message>
    <message>
        <source>Cop&amp;y as Picture</source>
        <translation>Copiar como ima&amp;gen</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Show the maze as an array to paste into a game</source>
        <translation>Mostrar el laberinto como una matriz para pegarla en un juego</translation>
    </message>
    <message>
        <source>Copied the maze as a picture.</source>
        <translation>Se copió el laberinto como imagen.</translation>
    </message>
    <message>
        <source>Export as %1</source>
        <translation>Exportar como %1</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Se exportó %1.</translation>
    </message>
    <message>
        <source>Copied the run as a picture.</source>
        <translation>La ejecución se copió como imagen.</translation>
    </message>
    <message>
        <source>Write a PDF, SVG or PNG, an STL or DXF to make, or a level for a game (Ctrl+E)</source>
        <translation>Escribir un PDF, SVG o PNG, un STL o DXF para fabricar, o un nivel para un juego (Ctrl+E)</translation>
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
        <translation> píxeles</translation>
    </message>
    <message>
        <source> dpi</source>
        <translation> ppp</translation>
    </message>
    <message>
        <source> pages wide</source>
        <translation> páginas de ancho</translation>
    </message>
    <message>
        <source>Solution on a second page</source>
        <translation>Solución en una segunda página</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Mostrar la solución</translation>
    </message>
    <message>
        <source>Only the walls, black on white</source>
        <translation>Solo las paredes, en blanco y negro</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Show as Code</source>
        <translation>Ver como código</translation>
    </message>
    <message>
        <source>An array to copy into a game, which follows your edits</source>
        <translation>Una matriz para copiar en un juego, que sigue sus cambios</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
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
        <translation>Automática</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>No, one page</source>
        <translation>No, una página</translation>
    </message>
    <message>
        <source>Bare strokes for a pen plotter or a cutter, each once and in a short order</source>
        <translation>Trazos simples para un plóter de pluma o de corte, cada uno una vez y con un recorrido corto</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Póster</translation>
    </message>
    <message>
        <source>Cells print about %L1 mm wide.</source>
        <translation>Las celdas se imprimen con unos %L1 mm de ancho.</translation>
    </message>
    <message>
        <source>Faint lines between the cells</source>
        <translation>Líneas tenues entre las celdas</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordenadas</translation>
    </message>
    <message>
        <source>Line art, for black ink</source>
        <translation>Dibujo lineal, para tinta negra</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Fondo transparente</translation>
    </message>
    <message>
        <source>Each floor on a page of its own</source>
        <translation>Cada piso en su propia página</translation>
    </message>
    <message>
        <source>To print or show</source>
        <translation>Para imprimir o mostrar</translation>
    </message>
    <message>
        <source>To cut or 3D-print</source>
        <translation>Para cortar o imprimir en 3D</translation>
    </message>
    <message>
        <source>For games</source>
        <translation>Para juegos</translation>
    </message>
    <message>
        <source>For other programs</source>
        <translation>Para otros programas</translation>
    </message>
    <message>
        <source>SVG outlines, for a laser cutter</source>
        <translation>Contornos SVG, para corte láser</translation>
    </message>
    <message>
        <source>Plotter or cutter</source>
        <translation>Plóter o cortadora</translation>
    </message>
    <message>
        <source>% of a cell</source>
        <translation>% de una celda</translation>
    </message>
    <message>
        <source>Wall thickness</source>
        <translation>Grosor de pared</translation>
    </message>
</context>
<context>
    <name>mazewright::ExportPreview</name>
    <message>
        <source>What the file will hold</source>
        <translation>Lo que contendrá el archivo</translation>
    </message>
    <message>
        <source>The model is %1 mm, with walls %L2 mm thick. The largest ball that fits is %L3 mm.</source>
        <translation>El modelo mide %1 mm, con paredes de %L2 mm. La bola más grande que cabe mide %L3 mm.</translation>
    </message>
</context>
<context>
    <name>mazewright::FileActions</name>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <source>New &amp;Book</source>
        <translation>Nuevo &amp;libro</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>Paste as Ne&amp;w Maze</source>
        <translation>Pegar como laberinto &amp;nuevo</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>C&amp;lose</source>
        <translation>Cerrar pesta&amp;ña</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Libro</translation>
    </message>
    <message>
        <source>Make worksheets or a puzzle book</source>
        <translation>Crear fichas o un libro de pasatiempos</translation>
    </message>
    <message>
        <source>Open a picture or a grid of tiles, and say how to read it</source>
        <translation>Abrir una imagen o una cuadrícula de casillas e indicar cómo leerla</translation>
    </message>
    <message>
        <source>Open the text, array, picture or file on the clipboard</source>
        <translation>Abrir el texto, la matriz, la imagen o el archivo del portapapeles</translation>
    </message>
    <message>
        <source>Save As</source>
        <comment>on a narrow button</comment>
        <translation>Como…</translation>
    </message>
    <message>
        <source>Making the grid…</source>
        <translation>Creando la cuadrícula…</translation>
    </message>
    <message>
        <source>The maze could not be made.</source>
        <translation>No se pudo crear el laberinto.</translation>
    </message>
    <message>
        <source>Making mazes…</source>
        <translation>Creando laberintos…</translation>
    </message>
    <message>
        <source>The book could not be made.</source>
        <translation>No se pudo crear el libro.</translation>
    </message>
    <message>
        <source>Mazes and books (%1);;All files (*)</source>
        <translation>Laberintos y libros (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The clipboard holds no text, picture or single file.</source>
        <translation>El portapapeles no contiene texto, una imagen ni un único archivo.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>No se pudo abrir %1.</translation>
    </message>
    <message>
        <source>Opened %1. %2</source>
        <translation>Se abrió %1. %2</translation>
    </message>
    <message>
        <source>What should become of %1?</source>
        <translation>¿Qué desea hacer con %1?</translation>
    </message>
    <message>
        <source>A Maze Inside It</source>
        <translation>Un laberinto dentro</translation>
    </message>
    <message>
        <source>A Photograph Maze</source>
        <translation>Un laberinto fotográfico</translation>
    </message>
    <message>
        <source>Read a Maze from It</source>
        <translation>Leer un laberinto de ella</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>mazewright::FilePanel</name>
    <message>
        <source>Printed above the maze</source>
        <translation>Se imprime encima</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Change Title</source>
        <translation>Cambiar el título</translation>
    </message>
</context>
<context>
    <name>mazewright::Game</name>
    <message>
        <source>Give the maze a start to play it.</source>
        <translation>Ponga un inicio en el laberinto para jugar.</translation>
    </message>
    <message>
        <source>Moves %L1</source>
        <translation>Movimientos %L1</translation>
    </message>
    <message>
        <source>Time %1</source>
        <translation>Tiempo %1</translation>
    </message>
    <message>
        <source>This maze has no solution</source>
        <translation>Este laberinto no tiene solución</translation>
    </message>
    <message>
        <source>Best possible %L1</source>
        <translation>Mínimo posible %L1</translation>
    </message>
    <message>
        <source>Solved without a wasted move!</source>
        <translation>¡Resuelto sin un movimiento de más!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Drag from the start, or use the arrow keys</source>
        <translation>Arrastre desde el inicio o use las teclas de flecha</translation>
    </message>
    <message>
        <source>Cost %L1</source>
        <translation>Coste %L1</translation>
    </message>
    <message>
        <source>Least possible cost %L1</source>
        <translation>Menor coste posible %L1</translation>
    </message>
    <message>
        <source>Click the same letter, or press Enter</source>
        <translation>Haga clic en la misma letra o pulse Intro</translation>
    </message>
</context>
<context>
    <name>mazewright::Generation</name>
    <message>
        <source>This is a large maze. Run &gt; Finish at Once skips the animation.</source>
        <translation>Este laberinto es grande. Ejecutar &gt; Terminar ya omite la animación.</translation>
    </message>
    <message>
        <source>Regenerate Selection</source>
        <translation>Regenerar la selección</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
    </message>
    <message>
        <source>The drawn solution and the locks do not carry over to this grid. Undo brings them back.</source>
        <translation>La solución dibujada y los bloqueos no pasan a esta cuadrícula. Deshacer los recupera.</translation>
    </message>
</context>
<context>
    <name>mazewright::GeneratorLane</name>
    <message>
        <source>A colour for each set</source>
        <translation>Un color por conjunto</translation>
    </message>
    <message>
        <source>The maze is done.</source>
        <translation>El laberinto está terminado.</translation>
    </message>
</context>
<context>
    <name>mazewright::GeneratorPanel</name>
    <message>
        <source>Keep</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>Where they are</source>
        <translation>Donde están</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed and settings always give the same maze</source>
        <translation>La misma semilla con los mismos ajustes da siempre el mismo laberinto</translation>
    </message>
    <message>
        <source>Use this seed for the next maze, instead of a fresh one</source>
        <translation>Usar esta semilla para el próximo laberinto, en vez de una nueva</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Upright page</source>
        <translation>Página vertical</translation>
    </message>
    <message>
        <source>Page on its side</source>
        <translation>Página horizontal</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Wide, 3 to 2</source>
        <translation>Ancha, 3 a 2</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>The outline decides the shape</source>
        <translation>El contorno decide la forma</translation>
    </message>
    <message>
        <source>The proportions of the size that the level picks</source>
        <translation>Las proporciones del tamaño que elige el nivel</translation>
    </message>
    <message>
        <source>Ask for a difficulty</source>
        <translation>Pedir una dificultad</translation>
    </message>
    <message>
        <source>Draws plain mazes by lot until one is of the level</source>
        <translation>Sortea laberintos corrientes hasta que uno es del nivel</translation>
    </message>
    <message>
        <source>Size by level</source>
        <translation>Tamaño por nivel</translation>
    </message>
    <message>
        <source>Algorithm by level</source>
        <translation>Algoritmo por nivel</translation>
    </message>
</context>
<context>
    <name>mazewright::GeneratorRaceDialog</name>
    <message>
        <source>Compare Generators</source>
        <translation>Comparar generadores</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Generators</source>
        <translation>Generadores</translation>
    </message>
    <message>
        <source>Only the first six that are ticked take part.</source>
        <translation>Solo participan los seis primeros marcados.</translation>
    </message>
    <message>
        <source>Tick up to six. The grid and the seed are those of the docks.</source>
        <translation>Marque hasta seis. La cuadrícula y la semilla son las de los paneles.</translation>
    </message>
    <message>
        <source>Generators race on up to %L1 cells. Choose a smaller grid.</source>
        <translation>Los generadores compiten en hasta %L1 celdas. Elija una cuadrícula menor.</translation>
    </message>
    <message>
        <source>Laying out the grid…</source>
        <translation>Trazando la cuadrícula…</translation>
    </message>
    <message>
        <source>The comparison could not be run.</source>
        <translation>No se pudo ejecutar la comparación.</translation>
    </message>
    <message>
        <source>generators</source>
        <translation>generadores</translation>
    </message>
</context>
<context>
    <name>mazewright::GradingDialog</name>
    <message>
        <source>Grade</source>
        <translation>Evaluar</translation>
    </message>
    <message>
        <source>Grade Solvers</source>
        <translation>Evaluar solucionadores</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Export %1…</source>
        <translation>Exportar %1…</translation>
    </message>
    <message>
        <source>Each solver runs on each maze, on every core. A program is listed once you have added it.</source>
        <translation>Cada solucionador se ejecuta en cada laberinto, con todos los núcleos. Un programa aparece en cuanto lo añade.</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Laberintos</translation>
    </message>
    <message>
        <source>Add &amp;Mazes…</source>
        <translation>Añadir &amp;laberintos…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Evaluando…</translation>
    </message>
    <message>
        <source>The solvers could not be graded.</source>
        <translation>No se pudieron evaluar los solucionadores.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Válido</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Más corto</translation>
    </message>
    <message>
        <source>Path length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Expandidas</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>Tiempo (ms)</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>grades</source>
        <translation>notas</translation>
    </message>
</context>
<context>
    <name>mazewright::GridEditor</name>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>The size of this grid is its number of rings</source>
        <translation>El tamaño de esta cuadrícula es su número de anillos</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anillos</translation>
    </message>
</context>
<context>
    <name>mazewright::GridPanel</name>
    <message>
        <source>Generate, Empty or Full makes a maze of this kind.</source>
        <translation>«Generar», «Vacío» o «Lleno» crean un laberinto de este tipo.</translation>
    </message>
</context>
<context>
    <name>mazewright::GuideActions</name>
    <message>
        <source>&amp;Grid Guides</source>
        <translation>&amp;Guías de la cuadrícula</translation>
    </message>
    <message>
        <source>Coordi&amp;nates</source>
        <translation>&amp;Coordenadas</translation>
    </message>
</context>
<context>
    <name>mazewright::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About Mazewright</source>
        <translation>&amp;Acerca de Mazewright</translation>
    </message>
    <message>
        <source>About Mazewright</source>
        <translation>Acerca de Mazewright</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Mazewright %1&lt;/h3&gt;&lt;p&gt;Draw, generate, solve and print mazes.&lt;/p&gt;&lt;p&gt;Free software under the MIT licence, built with Qt %2.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Mazewright %1&lt;/h3&gt;&lt;p&gt;Dibuje, genere, resuelva e imprima laberintos.&lt;/p&gt;&lt;p&gt;Software libre con licencia MIT, creado con Qt %2.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Buscar una orden…</translation>
    </message>
</context>
<context>
    <name>mazewright::HiddenPictureDialog</name>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la respuesta</translation>
    </message>
    <message>
        <source>Hidden Picture</source>
        <translation>Imagen oculta</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Whoever traces the solution fills in the picture.</source>
        <translation>Quien traza la solución rellena la imagen.</translation>
    </message>
</context>
<context>
    <name>mazewright::ImportDialog</name>
    <message>
        <source>Turn blocks into thin walls</source>
        <translation>Convertir los bloques en paredes finas</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Characters such as #X, or values such as 1,2,15</source>
        <translation>Caracteres como #X o valores como 1,2,15</translation>
    </message>
    <message>
        <source>What is darker than this is a wall: 1 is black and 255 white</source>
        <translation>Lo más oscuro que esto es pared: 1 es negro y 255 blanco</translation>
    </message>
    <message>
        <source>Walls are</source>
        <translation>Las paredes son</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>%1 × %2 blocks</source>
        <translation>%1 × %2 bloques</translation>
    </message>
    <message>
        <source>%1 × %2 cells with thin walls</source>
        <translation>%1 × %2 celdas con paredes finas</translation>
    </message>
    <message>
        <source>No maze yet</source>
        <translation>Aún no hay laberinto</translation>
    </message>
    <message>
        <source>Untitled picture</source>
        <translation>Imagen sin título</translation>
    </message>
    <message>
        <source>Untitled text</source>
        <translation>Texto sin título</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>No se pudo abrir %1.</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Lecturas</translation>
    </message>
    <message>
        <source>Find the Corners Automatically</source>
        <translation>Buscar las esquinas automáticamente</translation>
    </message>
    <message>
        <source>Choose a reading below.</source>
        <translation>Elija una lectura abajo.</translation>
    </message>
    <message>
        <source>Drag the four corners onto those of the maze.</source>
        <translation>Arrastre las cuatro esquinas a las del laberinto.</translation>
    </message>
    <message>
        <source>Swap the start and the goal</source>
        <translation>Intercambiar el inicio y la meta</translation>
    </message>
    <message>
        <source>Check the corners, the columns and the rows.</source>
        <translation>Compruebe las esquinas, las columnas y las filas.</translation>
    </message>
    <message>
        <source>You can name the walls yourself.</source>
        <translation>Puede indicar usted las paredes.</translation>
    </message>
</context>
<context>
    <name>mazewright::InPlaceEditor</name>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
</context>
<context>
    <name>mazewright::Inspection</name>
    <message>
        <source>They take the same cells in the same order.</source>
        <translation>Toman las mismas celdas en el mismo orden.</translation>
    </message>
    <message>
        <source>No solver takes that cell from here on.</source>
        <translation>Ningún solucionador toma esa celda a partir de aquí.</translation>
    </message>
    <message>
        <source>%1 is at %2</source>
        <translation>%1 está en %2</translation>
    </message>
    <message>
        <source>%1 has ended</source>
        <translation>%1 ha terminado</translation>
    </message>
    <message>
        <source>Step %L1: %2.</source>
        <translation>Paso %L1: %2.</translation>
    </message>
</context>
<context>
    <name>mazewright::InspectorPanel</name>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocódigo</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Celda</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Padre</translation>
    </message>
    <message>
        <source>Cells that wait</source>
        <translation>Celdas en espera</translation>
    </message>
    <message>
        <source>Generate or solve a maze, and step through it here.</source>
        <translation>Genere o resuelva un laberinto y recórralo aquí paso a paso.</translation>
    </message>
    <message>
        <source>No step has been taken yet.</source>
        <translation>Aún no se ha dado ningún paso.</translation>
    </message>
    <message>
        <source>This maze is too large to keep each cell&apos;s numbers.</source>
        <translation>Este laberinto es demasiado grande para guardar los números de cada celda.</translation>
    </message>
    <message>
        <source>%L1 in all: the start&apos;s in order, and then the goal&apos;s</source>
        <translation>%L1 en total: las de la salida en orden, y luego las de la meta</translation>
    </message>
    <message>
        <source>Queue of %L1, the oldest first</source>
        <translation>Cola de %L1, la más antigua primero</translation>
    </message>
    <message>
        <source>Stack of %L1, the top first</source>
        <translation>Pila de %L1, la cima primero</translation>
    </message>
    <message>
        <source>Heap of %L1, the next to be taken first</source>
        <translation>Montículo de %L1, la siguiente primero</translation>
    </message>
</context>
<context>
    <name>mazewright::ItemPanel</name>
    <message>
        <source>Click anything on the page to move, size or change it. Hold Ctrl to drag without snapping.</source>
        <translation>Haga clic en un elemento para moverlo, cambiar su tamaño o modificarlo. Con Ctrl se arrastra sin ajuste.</translation>
    </message>
    <message>
        <source>Double-click the text to change its words.</source>
        <translation>Haga doble clic en el texto para cambiar sus palabras.</translation>
    </message>
    <message>
        <source>A vector picture, sharp at any size.</source>
        <translation>Una imagen vectorial, nítida a cualquier tamaño.</translation>
    </message>
    <message>
        <source>It prints at %1 dpi.</source>
        <translation>Se imprime a %1 ppp.</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Negrita</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Change Item</source>
        <translation>Cambiar el elemento</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source> pt</source>
        <translation> pt</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alineación</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Esquinas</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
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
        <translation>no hay memoria suficiente</translation>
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
        <translation>Título</translation>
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
        <translation>%1 por página</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Laberintos</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Márgenes</translation>
    </message>
    <message>
        <source>Least line</source>
        <translation>Línea mínima</translation>
    </message>
    <message>
        <source>Word for Name</source>
        <translation>Texto de nombre</translation>
    </message>
    <message>
        <source>Word for Date</source>
        <translation>Texto de fecha</translation>
    </message>
    <message>
        <source>Printer&apos;s Rules…</source>
        <translation>Normas de imprenta…</translation>
    </message>
    <message>
        <source>Change Pages</source>
        <translation>Cambiar las páginas</translation>
    </message>
    <message>
        <source>Printer&apos;s Rules</source>
        <translation>Normas de imprenta</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Change Rules</source>
        <translation>Cambiar las normas</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>Pie</translation>
    </message>
    <message>
        <source>White and cream paper take black ink only, so themes print as line art</source>
        <translation>El papel blanco y el crema solo admiten tinta negra, así que los temas se imprimen como dibujo lineal</translation>
    </message>
    <message>
        <source>The book was left as it was.</source>
        <translation>El libro quedó como estaba.</translation>
    </message>
</context>
<context>
    <name>mazewright::LessonActions</name>
    <message>
        <source>&amp;Inspector</source>
        <translation>&amp;Inspector</translation>
    </message>
    <message>
        <source>Run &amp;Until They Differ</source>
        <translation>Ejecutar hasta &amp;que difieran</translation>
    </message>
    <message>
        <source>Compa&amp;re Generators…</source>
        <translation>C&amp;omparar generadores…</translation>
    </message>
    <message>
        <source>Captio&amp;n…</source>
        <translation>Rót&amp;ulo…</translation>
    </message>
    <message>
        <source>Pr&amp;esent</source>
        <translation>Pr&amp;esentar</translation>
    </message>
    <message>
        <source>E&amp;xport the Run…</source>
        <translation>E&amp;xportar la ejecución…</translation>
    </message>
    <message>
        <source>Exercise S&amp;heet…</source>
        <translation>&amp;Hoja de ejercicio…</translation>
    </message>
    <message>
        <source>Show a run&apos;s pseudocode, its queue and the reason for each step (F8)</source>
        <translation>Mostrar el pseudocódigo, la cola y el motivo de cada paso (F8)</translation>
    </message>
    <message>
        <source>A PDF on which to trace the solver by hand, with its key</source>
        <translation>Un PDF para seguir el solucionador a mano, con su solución</translation>
    </message>
    <message>
        <source>Generate, solve or compare first.</source>
        <translation>Primero genere, resuelva o compare.</translation>
    </message>
    <message>
        <source>Compare solvers first.</source>
        <translation>Primero compare solucionadores.</translation>
    </message>
    <message>
        <source>Start again, and pause where the solvers first take different cells</source>
        <translation>Empezar de nuevo y pausar donde los solucionadores tomen celdas distintas por primera vez</translation>
    </message>
    <message>
        <source>A line above the views, which is saved, presented and exported with them</source>
        <translation>Una línea sobre las vistas, que se guarda, presenta y exporta con ellas</translation>
    </message>
    <message>
        <source>Show the run on the whole screen (F11)</source>
        <translation>Mostrar la ejecución a pantalla completa (F11)</translation>
    </message>
    <message>
        <source>This step as a picture, or the whole run as a film</source>
        <translation>Este paso como imagen, o toda la ejecución como película</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>What is this comparison about? It may have up to %1 characters.</source>
        <translation>¿De qué trata esta comparación? Puede tener hasta %1 caracteres.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>exercise</source>
        <translation>ejercicio</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Se exportó %1.</translation>
    </message>
    <message>
        <source>There is no exercise sheet for %1. In a comparison, click a view to choose another solver.</source>
        <translation>No hay hoja de ejercicio para %1. En una comparación, haga clic en una vista para elegir otro solucionador.</translation>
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
        <translation>Rellenar la solución</translation>
    </message>
    <message>
        <source>Own start…</source>
        <translation>Inicio propio…</translation>
    </message>
    <message>
        <source>Own goal…</source>
        <translation>Meta propia…</translation>
    </message>
    <message>
        <source>Own pictures</source>
        <translation>Imágenes propias</translation>
    </message>
    <message>
        <source>Wall colour</source>
        <translation>Color de las paredes</translation>
    </message>
    <message>
        <source>Floor colour</source>
        <translation>Color del suelo</translation>
    </message>
    <message>
        <source>Solution colour</source>
        <translation>Color de la solución</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Esquinas</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Blocks are always drawn as whole tiles</source>
        <translation>Los bloques siempre se dibujan como casillas enteras</translation>
    </message>
    <message>
        <source>Curved corridors always have round joins</source>
        <translation>Los pasillos curvos siempre tienen esquinas redondas</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>The photograph sets the weight of the walls</source>
        <translation>La fotografía determina el grosor de las paredes</translation>
    </message>
    <message>
        <source>Cells that are cut to a shape always have walls with round joins</source>
        <translation>Las celdas recortadas siempre tienen paredes con uniones redondas</translation>
    </message>
    <message>
        <source>START and FINISH</source>
        <translation>SALIDA y META</translation>
    </message>
    <message>
        <source>To suit the maze</source>
        <translation>Proporcional</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Caminos</translation>
    </message>
    <message>
        <source>Their size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Only arrows and pictures have a size of their own</source>
        <translation>Solo las flechas y las imágenes tienen tamaño propio</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
</context>
<context>
    <name>mazewright::LookPanel</name>
    <message>
        <source>Change Look</source>
        <translation>Cambiar el aspecto</translation>
    </message>
</context>
<context>
    <name>mazewright::MainWindow</name>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>Pre&amp;ferencias…</translation>
    </message>
    <message>
        <source>My Maze</source>
        <translation>Mi laberinto</translation>
    </message>
    <message>
        <source>Counterexample</source>
        <translation>Contraejemplo</translation>
    </message>
    <message>
        <source>Light or dark appearance, language, and reopening tabs</source>
        <translation>Aspecto claro u oscuro, idioma y reapertura de pestañas</translation>
    </message>
</context>
<context>
    <name>mazewright::MakingDialog</name>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>This may take %1 seconds or more.</source>
        <translation>Puede tardar %1 segundos o más.</translation>
    </message>
</context>
<context>
    <name>mazewright::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>No se encontró nada.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
</context>
<context>
    <name>mazewright::MazeDocument</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
</context>
<context>
    <name>mazewright::MazePageSource</name>
    <message>
        <source>Clear a Room</source>
        <translation>Despejar una sala</translation>
    </message>
</context>
<context>
    <name>mazewright::MazeStatus</name>
    <message>
        <source>No path from start to goal</source>
        <translation>No hay camino del inicio a la meta</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Generando…</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Resolviendo…</translation>
    </message>
    <message>
        <source>Shortest path: %L1</source>
        <translation>Camino más corto: %L1</translation>
    </message>
    <message>
        <source>No path: there is no start</source>
        <translation>Sin camino: no hay inicio</translation>
    </message>
    <message>
        <source>No path: there is no goal</source>
        <translation>Sin camino: no hay meta</translation>
    </message>
    <message>
        <source>Cheapest path: %L1, cost %L2</source>
        <translation>Camino más barato: %L1, coste %L2</translation>
    </message>
    <message>
        <source>Cheapest path: %L1</source>
        <translation>Camino más barato: %L1</translation>
    </message>
</context>
<context>
    <name>mazewright::MazeTab</name>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Selected cells</source>
        <translation>Celdas seleccionadas</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>&amp;Diseño</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>Keys, doors, texts or other pieces of the rules were lost. Undo brings them back.</source>
        <translation>Se perdieron llaves, puertas, textos u otras piezas de las reglas. Deshacer las recupera.</translation>
    </message>
</context>
<context>
    <name>mazewright::MazeView</name>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
</context>
<context>
    <name>mazewright::Minimap</name>
    <message>
        <source>Map of the whole maze</source>
        <translation>Mapa de todo el laberinto</translation>
    </message>
</context>
<context>
    <name>mazewright::ModelFields</name>
    <message>
        <source>Kerf</source>
        <translation>Ancho de corte</translation>
    </message>
    <message>
        <source>Wall height</source>
        <translation>Altura de pared</translation>
    </message>
    <message>
        <source>Base plate</source>
        <translation>Placa base</translation>
    </message>
    <message>
        <source>The width of the cut. Outlines move out by half of it.</source>
        <translation>El ancho del corte. Los contornos se desplazan hacia fuera la mitad.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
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
        <translation>Nuevo laberinto</translation>
    </message>
    <message>
        <source>Empty, to draw walls in</source>
        <translation>Vacío, para dibujar paredes</translation>
    </message>
    <message>
        <source>Full, to carve passages in</source>
        <translation>Lleno, para excavar pasillos</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>A classic micromouse maze, 16 x 16</source>
        <translation>Laberinto micromouse clásico, 16 x 16</translation>
    </message>
    <message>
        <source>A half-size micromouse maze, 32 x 32</source>
        <translation>Laberinto micromouse de medio tamaño, 32 x 32</translation>
    </message>
</context>
<context>
    <name>mazewright::OptionsForm</name>
    <message>
        <source>Idea.</source>
        <translation>Idea.</translation>
    </message>
    <message>
        <source>Cost.</source>
        <translation>Coste.</translation>
    </message>
    <message>
        <source>Guarantees.</source>
        <translation>Garantías.</translation>
    </message>
    <message>
        <source>Ties.</source>
        <translation>Empates.</translation>
    </message>
    <message>
        <source>Tendency.</source>
        <translation>Tendencia.</translation>
    </message>
</context>
<context>
    <name>mazewright::OutlineChooser</name>
    <message>
        <source>Whole cells</source>
        <translation>Celdas enteras</translation>
    </message>
    <message>
        <source>The shape&apos;s own curve</source>
        <translation>La curva de la forma</translation>
    </message>
    <message>
        <source>The drawing&apos;s lines</source>
        <translation>Las líneas del dibujo</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Borde</translation>
    </message>
    <message>
        <source>For a maze around the drawing, choose another border</source>
        <translation>Para un laberinto alrededor del dibujo, elija otro borde</translation>
    </message>
</context>
<context>
    <name>mazewright::OutlineDialog</name>
    <message>
        <source>Bridge separate pieces</source>
        <translation>Unir las piezas separadas</translation>
    </message>
    <message>
        <source>Keep the walls that are drawn</source>
        <translation>Conservar las paredes dibujadas</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>The outline is in one piece.</source>
        <translation>El contorno es de una sola pieza.</translation>
    </message>
    <message>
        <source>The outline&apos;s %L1 pieces are bridged.</source>
        <translation>Las %L1 piezas del contorno están unidas.</translation>
    </message>
    <message>
        <source>The outline is in %L1 separate pieces, each a maze of its own.</source>
        <translation>El contorno tiene %L1 piezas separadas, cada una con su propio laberinto.</translation>
    </message>
    <message>
        <source>The letters are hard to read at this size; try a grid %L1 times as wide.</source>
        <translation>Las letras se leen mal con este tamaño; pruebe una cuadrícula %L1 veces más ancha.</translation>
    </message>
    <message>
        <source>Blocks cannot be cut to a curve</source>
        <translation>Los bloques no se pueden recortar a una curva</translation>
    </message>
    <message>
        <source>What is drawn can be kept only in whole cells</source>
        <translation>Lo dibujado solo se conserva en celdas enteras</translation>
    </message>
    <message>
        <source>No region can be taken in or left out there.</source>
        <translation>Ahí no se puede incluir ni excluir ninguna región.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s). Click a region to take it in or leave it out.</source>
        <translation>
            <numerusform>%Ln celda. Haga clic en una región para incluirla o excluirla.</numerusform>
            <numerusform>%Ln celdas. Haga clic en una región para incluirla o excluirla.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the current outline</source>
        <translation>Conservar el contorno actual</translation>
    </message>
    <message>
        <source>No passage reaches that region. It is too small at this size, or too far from the others.</source>
        <translation>Ningún pasillo llega a esa zona. Es demasiado pequeña a este tamaño o está demasiado lejos de las demás.</translation>
    </message>
    <message>
        <source>Keep the drawn solution, rooms and locks</source>
        <translation>Conservar la solución dibujada, las salas y los bloqueos</translation>
    </message>
</context>
<context>
    <name>mazewright::PageActions</name>
    <message>
        <source>Add &amp;Text</source>
        <translation>Añadir &amp;texto</translation>
    </message>
    <message>
        <source>Add &amp;Picture…</source>
        <translation>Añadir &amp;imagen…</translation>
    </message>
    <message>
        <source>Add &amp;Frame</source>
        <translation>Añadir &amp;marco</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Edit Text</source>
        <translation>&amp;Editar el texto</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>&amp;Bring Forward</source>
        <translation>Traer &amp;adelante</translation>
    </message>
    <message>
        <source>&amp;Send Backward</source>
        <translation>En&amp;viar atrás</translation>
    </message>
    <message>
        <source>Remo&amp;ve</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Clear a &amp;Room</source>
        <translation>Despejar una &amp;sala</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Marco</translation>
    </message>
    <message>
        <source>Your text</source>
        <translation>Su texto</translation>
    </message>
    <message>
        <source>Add Frame</source>
        <translation>Añadir marco</translation>
    </message>
    <message>
        <source>The clipboard holds no text or picture.</source>
        <translation>El portapapeles no contiene texto ni imagen.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Add Text</source>
        <translation>Añadir texto</translation>
    </message>
    <message>
        <source>Add Picture</source>
        <translation>Añadir imagen</translation>
    </message>
    <message>
        <source>Change Order</source>
        <translation>Cambiar el orden</translation>
    </message>
    <message>
        <source>Remove Item</source>
        <translation>Quitar el elemento</translation>
    </message>
    <message>
        <source>Clearing a room…</source>
        <translation>Despejando una sala…</translation>
    </message>
    <message>
        <source>The maze was left as it was.</source>
        <translation>El laberinto quedó como estaba.</translation>
    </message>
    <message>
        <source>Click something on the page first</source>
        <translation>Haga clic primero en algo de la página</translation>
    </message>
    <message>
        <source>The page has exactly one maze</source>
        <translation>La página tiene exactamente un laberinto</translation>
    </message>
    <message>
        <source>Click a text first</source>
        <translation>Haga clic primero en un texto</translation>
    </message>
    <message>
        <source>Click something that stands inside the maze first</source>
        <translation>Haga clic primero en algo que esté dentro del laberinto</translation>
    </message>
    <message>
        <source>Clear the walls from under it, and mend the maze around it</source>
        <translation>Quitar las paredes de debajo y reparar el laberinto a su alrededor</translation>
    </message>
    <message>
        <source>The maze was left as it was. %1</source>
        <translation>El laberinto quedó como estaba. %1</translation>
    </message>
</context>
<context>
    <name>mazewright::PageEditor</name>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Preflight findings</source>
        <translation>Avisos de la revisión previa</translation>
    </message>
    <message>
        <source>The preflight found nothing.</source>
        <translation>La revisión previa no encontró nada.</translation>
    </message>
</context>
<context>
    <name>mazewright::PageOverview</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>mazewright::PageSource</name>
    <message>
        <source>Change Text</source>
        <translation>Cambiar el texto</translation>
    </message>
</context>
<context>
    <name>mazewright::PageView</name>
    <message>
        <source>Double-click to name the author</source>
        <translation>Doble clic para poner el autor</translation>
    </message>
    <message>
        <source>Double-click for a title</source>
        <translation>Doble clic para poner un título</translation>
    </message>
    <message>
        <source>Double-click to write</source>
        <translation>Doble clic para escribir</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Move Item</source>
        <translation>Mover el elemento</translation>
    </message>
</context>
<context>
    <name>mazewright::PaperChooser</name>
    <message>
        <source>Landscape</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Pick a size, or type any, such as 170x240mm or 7.5x9.25in</source>
        <translation>Elija un tamaño o escriba uno, como 170x240mm o 7.5x9.25in</translation>
    </message>
</context>
<context>
    <name>mazewright::PhotoDialog</name>
    <message>
        <source>Keep the maze that is open</source>
        <translation>Conservar el laberinto abierto</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Fotografía</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>On A4 a cell is only %L1 mm wide, and the picture fades. Use fewer cells or a larger page.</source>
        <translation>En A4 una celda mide solo %L1 mm y la imagen se desvanece. Use menos celdas o una página mayor.</translation>
    </message>
    <message>
        <source>On A4 a cell is %L1 mm wide. On any page, lines stay thick enough to print and passages wide enough for a pencil.</source>
        <translation>En A4 una celda mide %L1 mm. En cualquier página las líneas se pueden imprimir y los pasillos dejan pasar un lápiz.</translation>
    </message>
</context>
<context>
    <name>mazewright::PictureButton</name>
    <message>
        <source>Choose or Drop…</source>
        <translation>Elegir o soltar…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Leyendo la imagen…</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>No se pudo leer la imagen.</translation>
    </message>
</context>
<context>
    <name>mazewright::PictureChooser</name>
    <message>
        <source>HI</source>
        <translation>SOL</translation>
    </message>
    <message>
        <source>Light is inside</source>
        <translation>Lo claro es el interior</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Leyendo la imagen…</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>No se pudo leer la imagen.</translation>
    </message>
    <message>
        <source>Greys darker than this count as dark</source>
        <translation>Los grises más oscuros cuentan como oscuros</translation>
    </message>
    <message>
        <source>The maze goes round a dark shape</source>
        <translation>El laberinto rodea una forma oscura</translation>
    </message>
</context>
<context>
    <name>mazewright::PlaybackBar</name>
    <message>
        <source>Playback</source>
        <translation>Reproducción</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Paso &amp;atrás</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Re&amp;producir</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Paso ade&amp;lante</translation>
    </message>
    <message>
        <source>Finish at &amp;Once</source>
        <translation>&amp;Terminar ya</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>Dete&amp;ner</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Drag to go to any step so far</source>
        <translation>Arrastre para ir a cualquier paso ya dado</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>Paso %L1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)/s</source>
        <translation>
            <numerusform>%Ln paso/s</numerusform>
            <numerusform>%Ln pasos/s</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>Al máximo</translation>
    </message>
    <message>
        <source>Stop, and go back to the start</source>
        <translation>Detener y volver al principio</translation>
    </message>
</context>
<context>
    <name>mazewright::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>&amp;Reopen the last tabs at the start</source>
        <translation>&amp;Reabrir las últimas pestañas al iniciar</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>A new language shows at the next start.</source>
        <translation>El nuevo idioma se aplica en el próximo inicio.</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apariencia</translation>
    </message>
</context>
<context>
    <name>mazewright::PreflightPanel</name>
    <message>
        <source>Preflight findings</source>
        <translation>Avisos de la revisión previa</translation>
    </message>
    <message>
        <source>The preflight found nothing.</source>
        <translation>La revisión previa no encontró nada.</translation>
    </message>
    <message>
        <source>Preflight findings: %L1.</source>
        <translation>Avisos de la revisión previa: %L1.</translation>
    </message>
</context>
<context>
    <name>mazewright::Presentation</name>
    <message>
        <source>Presentation</source>
        <translation>Presentación</translation>
    </message>
    <message>
        <source>Space plays and pauses, the arrows step and set the speed, Home rewinds, and Esc leaves.</source>
        <translation>Espacio: reproducir y pausar. Flechas: pasos y velocidad. Inicio: principio. Esc: salir.</translation>
    </message>
    <message>
        <source>Step %L1</source>
        <translation>Paso %L1</translation>
    </message>
</context>
<context>
    <name>mazewright::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Looking for problems…</source>
        <translation>Buscando problemas…</translation>
    </message>
    <message>
        <source>No problems: every cell can be reached, in exactly one way.</source>
        <translation>Sin problemas: se llega a cada celda por un único camino.</translation>
    </message>
    <message numerus="yes">
        <source>These, and %Ln more. Click one to go there.</source>
        <translation>
            <numerusform>Estos y %Ln más. Haga clic en uno para ir allí.</numerusform>
            <numerusform>Estos y %Ln más. Haga clic en uno para ir allí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a problem to go there.</source>
        <translation>Haga clic en un problema para ir allí.</translation>
    </message>
    <message>
        <source>No problems: the maze keeps the rules of a micromouse contest.</source>
        <translation>Sin problemas: el laberinto cumple las reglas de un concurso de micromouse.</translation>
    </message>
</context>
<context>
    <name>mazewright::ProgramActions</name>
    <message>
        <source>&amp;Your Own Solvers</source>
        <translation>&amp;Sus propios solucionadores</translation>
    </message>
    <message>
        <source>&amp;New Solver</source>
        <translation>&amp;Nuevo solucionador</translation>
    </message>
    <message>
        <source>No program has been run in this comparison.</source>
        <translation>En esta comparación no se ha ejecutado ningún programa.</translation>
    </message>
    <message>
        <source>&amp;Add a Program…</source>
        <translation>&amp;Añadir un programa…</translation>
    </message>
    <message>
        <source>&amp;Run Programs Again</source>
        <translation>&amp;Repetir los programas</translation>
    </message>
    <message>
        <source>&amp;Grade…</source>
        <translation>&amp;Evaluar…</translation>
    </message>
    <message>
        <source>Find a &amp;Counterexample…</source>
        <translation>Buscar un &amp;contraejemplo…</translation>
    </message>
    <message>
        <source>Change %1 in any editor, and press F9 to race it again.</source>
        <translation>Cambie %1 en cualquier editor y pulse F9 para repetir la carrera.</translation>
    </message>
    <message>
        <source>The solver could not be written.</source>
        <translation>No se pudo escribir el solucionador.</translation>
    </message>
    <message>
        <source>Leave Them</source>
        <translation>Dejarlos</translation>
    </message>
    <message>
        <source>Place Start and Goal</source>
        <translation>Colocar inicio y meta</translation>
    </message>
    <message>
        <source>The race is full.</source>
        <translation>La carrera está completa.</translation>
    </message>
    <message>
        <source>Close a view, and then choose the program under Add View.</source>
        <translation>Cierre una vista y luego añada el programa como vista.</translation>
    </message>
    <message>
        <source>Trying mazes…</source>
        <translation>Probando laberintos…</translation>
    </message>
    <message>
        <source>The search could not be run.</source>
        <translation>No se pudo realizar la búsqueda.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Move Start and Goal</source>
        <translation>Mover el inicio y la meta</translation>
    </message>
    <message>
        <source>An mms program starts at the bottom left and has its goal in the centre. Move this maze&apos;s start and goal there, so that all solvers have the same task?</source>
        <translation>Un programa de mms empieza abajo a la izquierda y tiene la meta en el centro. ¿Mover allí el inicio y la meta, para que todos tengan la misma tarea?</translation>
    </message>
</context>
<context>
    <name>mazewright::ProgramDialog</name>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>None, or such as: make</source>
        <translation>Nada, o por ejemplo: make</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source> moves</source>
        <translation> movimientos</translation>
    </message>
    <message>
        <source>Add a Program</source>
        <translation>Añadir un programa</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>When wasReset turns true, as if the Reset button of mms were pressed</source>
        <translation>Cuándo wasReset pasa a ser verdadero, como si se pulsara Reset en mms</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Build first</source>
        <translation>Compilar antes</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Límite de tiempo</translation>
    </message>
    <message>
        <source>Reset after</source>
        <translation>Reinicio tras</translation>
    </message>
    <message>
        <source>The commands run in the folder, with your own rights and without a shell.</source>
        <translation>Las órdenes se ejecutan en la carpeta, con sus propios permisos y sin intérprete.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Competir</translation>
    </message>
    <message>
        <source>A new one</source>
        <translation>Uno nuevo</translation>
    </message>
</context>
<context>
    <name>mazewright::ProgramLog</name>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>What the program writes to standard error shows here.</source>
        <translation>Aquí aparece lo que el programa escribe en la salida de error.</translation>
    </message>
    <message>
        <source>This file wants to run a program, with all your rights. Run it only if you trust it.</source>
        <translation>Este archivo quiere ejecutar un programa, con todos sus permisos. Ejecútelo solo si confía en él.</translation>
    </message>
    <message>
        <source>Its source has changed. F9 runs it again.</source>
        <translation>Su código ha cambiado. F9 lo vuelve a ejecutar.</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translation>Confiar y ejecutar</translation>
    </message>
    <message>
        <source>Command: %1</source>
        <translation>Orden: %1</translation>
    </message>
    <message>
        <source>Build: %1</source>
        <translation>Compilación: %1</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>Carpeta: %1</translation>
    </message>
</context>
<context>
    <name>mazewright::QuestionsDialog</name>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>What do bees make?, honey, milk, silk</source>
        <translation>¿Qué hacen las abejas?, miel, leche, seda</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Open CSV…</source>
        <translation>Abrir CSV…</translation>
    </message>
    <message>
        <source>One to a line: the question, the right answer, and then wrong answers. You can paste the cells of a spreadsheet.</source>
        <translation>Una por línea: la pregunta, la respuesta correcta y luego respuestas incorrectas. Puede pegar las celdas de una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Open Questions</source>
        <translation>Abrir preguntas</translation>
    </message>
    <message>
        <source>Lists (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Listas (*.csv *.tsv *.txt);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The questions could not be read.</source>
        <translation>No se pudieron leer las preguntas.</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s).</source>
        <translation>
            <numerusform>%n pregunta.</numerusform>
            <numerusform>%n preguntas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mazewright::RaceModel</name>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Path length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Expandidas</translation>
    </message>
    <message>
        <source>Peak frontier</source>
        <translation>Front. máx.</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>Tiempo (ms)</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Más corto</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>No apto</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Menos movim.</translation>
    </message>
    <message>
        <source>Least cost</source>
        <translation>Menor coste</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>At any angle</source>
        <translation>En cualquier ángulo</translation>
    </message>
    <message>
        <source>Frontier size by step (log scale)</source>
        <translation>Frontera por paso (escala logarítmica)</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En marcha</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Sin ejecutar</translation>
    </message>
</context>
<context>
    <name>mazewright::RecentFilesMenu</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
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
        <translation>Generador</translation>
    </message>
    <message>
        <source>Braid</source>
        <translation>Trenzado</translation>
    </message>
    <message>
        <source>Weave</source>
        <translation>Entrelazado</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Sesgo</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Flujo</translation>
    </message>
    <message>
        <source>The level picks the algorithm</source>
        <translation>El nivel elige el algoritmo</translation>
    </message>
    <message>
        <source>This generator leaves no corridors to braid</source>
        <translation>Este generador no deja pasillos que trenzar</translation>
    </message>
    <message>
        <source>The share of dead ends to open up, which makes loops</source>
        <translation>La proporción de callejones sin salida que se abren, lo que crea bucles</translation>
    </message>
    <message>
        <source>The share of cells to try as crossings, where one passage runs under another</source>
        <translation>La proporción de celdas en las que se intenta un cruce, donde un pasillo pasa por debajo de otro</translation>
    </message>
    <message>
        <source>This generator has a texture of its own</source>
        <translation>Este generador tiene su propia textura</translation>
    </message>
    <message>
        <source>To the left passages prefer to run up and down, and to the right across</source>
        <translation>A la izquierda los pasillos tienden a ir en vertical, y a la derecha en horizontal</translation>
    </message>
    <message>
        <source>How passages prefer to run. The Flow Brush paints directions of your own.</source>
        <translation>Cómo tienden a ir los pasillos. El pincel de flujo pinta direcciones propias.</translation>
    </message>
    <message>
        <source>Passages can cross only in cells with thin walls and four sides or more</source>
        <translation>Los pasillos solo se cruzan en celdas de paredes finas con cuatro lados o más</translation>
    </message>
    <message>
        <source>Start/goal</source>
        <translation>Inicio/meta</translation>
    </message>
</context>
<context>
    <name>mazewright::Recovery</name>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>The work could not be restored.</source>
        <translation>No se pudo restaurar el trabajo.</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work…</source>
        <translation>Recuperar &amp;trabajo sin guardar…</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>No hay trabajo sin guardar que recuperar.</translation>
    </message>
</context>
<context>
    <name>mazewright::RecoveryDialog</name>
    <message>
        <source>Recover Unsaved Work</source>
        <translation>Recuperar trabajo sin guardar</translation>
    </message>
    <message>
        <source>Untitled book</source>
        <translation>Libro sin título</translation>
    </message>
    <message>
        <source>Untitled maze</source>
        <translation>Laberinto sin título</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Mazewright ended before this work was saved.</source>
        <translation>Mazewright se cerró antes de que se guardara este trabajo.</translation>
    </message>
    <message>
        <source>What you leave for later stays in the File menu.</source>
        <translation>Lo que deje para más tarde queda en el menú Archivo.</translation>
    </message>
</context>
<context>
    <name>mazewright::ResultsPanel</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Add View…</source>
        <translation>Añadir vista…</translation>
    </message>
    <message>
        <source>Tile Evenly</source>
        <translation>Distribuir por igual</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>End Comparison</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>comparacion</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>End the comparison? Its caption will be lost. Design (F3) leaves the comparison without ending it.</source>
        <translation>¿Terminar la comparación? Se perderá su rótulo. Diseño (F3) sale de la comparación sin terminarla.</translation>
    </message>
</context>
<context>
    <name>mazewright::RulePlanEditor</name>
    <message>
        <source>With no walls</source>
        <translation>Sin paredes</translation>
    </message>
    <message>
        <source>The letters along the solution spell this</source>
        <translation>Las letras de la solución forman esto</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no trail</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Multiples</source>
        <translation>Múltiplos</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Even numbers</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Odd numbers</source>
        <translation>Impares</translation>
    </message>
    <message>
        <source>The alphabet</source>
        <translation>El alfabeto</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no questions</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Adding</source>
        <translation>Sumar</translation>
    </message>
    <message>
        <source>Subtracting</source>
        <translation>Restar</translation>
    </message>
    <message>
        <source>Multiplying</source>
        <translation>Multiplicar</translation>
    </message>
    <message>
        <source>Dividing</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Your own list</source>
        <translation>Lista propia</translation>
    </message>
    <message>
        <source>The largest sum, or the largest factor</source>
        <translation>La mayor suma o el mayor factor</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Rastro</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of a trail</comment>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Edit the List (%1)…</source>
        <translation>Editar la lista (%1)…</translation>
    </message>
</context>
<context>
    <name>mazewright::RulesPanel</name>
    <message>
        <source>Kind of Puzzle</source>
        <translation>Tipo de reto</translation>
    </message>
    <message>
        <source>Legend under the maze</source>
        <translation>Leyenda debajo</translation>
    </message>
    <message>
        <source>Change Look</source>
        <translation>Cambiar el aspecto</translation>
    </message>
    <message>
        <source>Only walls</source>
        <translation>Solo paredes</translation>
    </message>
    <message>
        <source>WELL DONE</source>
        <translation>MUY BIEN</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
</context>
<context>
    <name>mazewright::RunActions</name>
    <message>
        <source>&amp;Generate</source>
        <translation>&amp;Generar</translation>
    </message>
    <message>
        <source>&amp;Demo Loop</source>
        <translation>&amp;Demostración continua</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Resolver</translation>
    </message>
    <message>
        <source>&amp;Compare Solvers…</source>
        <translation>&amp;Comparar solucionadores…</translation>
    </message>
    <message>
        <source>Compare over &amp;Many Mazes…</source>
        <translation>Comparar en &amp;muchos laberintos…</translation>
    </message>
    <message>
        <source>Live &amp;Solution</source>
        <translation>&amp;Solución en vivo</translation>
    </message>
    <message>
        <source>&amp;Distances from Start</source>
        <translation>&amp;Distancias desde el inicio</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Many Mazes</source>
        <translation>Muchos laberintos</translation>
    </message>
    <message>
        <source>Run solvers over many seeds, for their means and spreads</source>
        <translation>Ejecutar solucionadores con muchas semillas para obtener medias y dispersiones</translation>
    </message>
    <message>
        <source>The maze could not be generated.</source>
        <translation>No se pudo generar el laberinto.</translation>
    </message>
    <message>
        <source>A Long Run</source>
        <translation>Una ejecución larga</translation>
    </message>
    <message>
        <source>Even at full speed, this generator may take %1 seconds or more for a maze of this size. Go ahead?</source>
        <translation>Incluso a la máxima velocidad, este generador puede tardar %1 segundos o más con un laberinto de este tamaño. ¿Desea continuar?</translation>
    </message>
    <message>
        <source>End the comparison first.</source>
        <translation>Primero termine la comparación.</translation>
    </message>
    <message>
        <source>Light up the wrong turns that do not end within sight</source>
        <translation>Resaltar los desvíos falsos que no terminan a la vista</translation>
    </message>
    <message>
        <source>Light &amp;Up Forks</source>
        <translation>Resaltar bi&amp;furcaciones</translation>
    </message>
</context>
<context>
    <name>mazewright::RunExportDialog</name>
    <message>
        <source>With the results and the chart</source>
        <translation>Con los resultados y el gráfico</translation>
    </message>
    <message>
        <source>Export the Run</source>
        <translation>Exportar la ejecución</translation>
    </message>
    <message>
        <source>All, side by side</source>
        <translation>Todas, lado a lado</translation>
    </message>
    <message>
        <source>&amp;Views</source>
        <translation>&amp;Vistas</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
    <message>
        <source>%1 was not written.</source>
        <translation>No se escribió %1.</translation>
    </message>
    <message>
        <source>Exported %1-001.png and the frames after it.</source>
        <translation>Se exportaron %1-001.png y los fotogramas siguientes.</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Se exportó %1.</translation>
    </message>
</context>
<context>
    <name>mazewright::SectionsPanel</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Hide them in the solutions</source>
        <translation>Ocultarlos en las soluciones</translation>
    </message>
    <message>
        <source>Add Section</source>
        <translation>Añadir sección</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Laberintos</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Del nivel</translation>
    </message>
    <message>
        <source>To level</source>
        <translation>Al nivel</translation>
    </message>
    <message>
        <source>Grids</source>
        <translation>Cuadrículas</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>Contornos</translation>
    </message>
    <message>
        <source>Each ticked outline becomes a hidden picture in a square maze. The level then sets its size.</source>
        <translation>Cada contorno marcado se convierte en una imagen oculta en un laberinto de cuadrados. El nivel fija entonces su tamaño.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>levels %1 to %2</source>
        <translation>niveles %1 a %2</translation>
    </message>
    <message>
        <source>Section %1: %3 (%L2)</source>
        <translation>Sección %1: %3 (%L2)</translation>
    </message>
    <message>
        <source>Change Section</source>
        <translation>Cambiar la sección</translation>
    </message>
    <message>
        <source>Remove Section</source>
        <translation>Quitar la sección</translation>
    </message>
    <message>
        <source>Each a little harder than the last</source>
        <translation>Cada uno algo más difícil</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Otherwise the level picks the size</source>
        <translation>Si no, el nivel elige el tamaño</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Add an outline from a picture or a text</source>
        <translation>Añadir un contorno a partir de una imagen o un texto</translation>
    </message>
    <message>
        <source>any level</source>
        <translation>cualquier nivel</translation>
    </message>
    <message>
        <source>Pick a level first</source>
        <translation>Elija primero un nivel</translation>
    </message>
    <message>
        <source>Own Outline</source>
        <translation>Contorno propio</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add Outline</source>
        <translation>Añadir contorno</translation>
    </message>
    <message>
        <source>Algorithm by level</source>
        <translation>Algoritmo por nivel</translation>
    </message>
    <message>
        <source>Add Your Own…</source>
        <translation>Añadir uno propio…</translation>
    </message>
    <message>
        <source>Cut the cells to them</source>
        <translation>Recortar las celdas</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a theme and levels</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The theme sets the look</source>
        <translation>El tema determina el aspecto</translation>
    </message>
    <message>
        <source>Change Theme</source>
        <translation>Cambiar el tema</translation>
    </message>
</context>
<context>
    <name>mazewright::Selection</name>
    <message>
        <source>Clear into a Room</source>
        <translation>Convertir en sala</translation>
    </message>
    <message>
        <source>Lock Cells</source>
        <translation>Bloquear celdas</translation>
    </message>
    <message>
        <source>Unlock Cells</source>
        <translation>Desbloquear celdas</translation>
    </message>
    <message>
        <source>Move Cells</source>
        <translation>Mover celdas</translation>
    </message>
    <message>
        <source>Flip Cells</source>
        <translation>Voltear celdas</translation>
    </message>
    <message>
        <source>Rotate Cells</source>
        <translation>Girar celdas</translation>
    </message>
    <message>
        <source>Paste Cells</source>
        <translation>Pegar celdas</translation>
    </message>
</context>
<context>
    <name>mazewright::SelectionActions</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>&amp;Invertir la selección</translation>
    </message>
    <message>
        <source>Re&amp;generate Selection</source>
        <translation>&amp;Regenerar la selección</translation>
    </message>
    <message>
        <source>Clear into a &amp;Room</source>
        <translation>Convertir en s&amp;ala</translation>
    </message>
    <message>
        <source>&amp;Lock Cells</source>
        <translation>&amp;Bloquear celdas</translation>
    </message>
    <message>
        <source>&amp;Unlock Cells</source>
        <translation>&amp;Desbloquear celdas</translation>
    </message>
    <message>
        <source>&amp;Flip Left to Right</source>
        <translation>Voltear en &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip Top to &amp;Bottom</source>
        <translation>Voltear en &amp;vertical</translation>
    </message>
    <message>
        <source>Rotate L&amp;eft</source>
        <translation>Girar a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Rotate Righ&amp;t</source>
        <translation>&amp;Girar a la derecha</translation>
    </message>
    <message>
        <source>Regenerate</source>
        <translation>Regenerar</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>The maze was left as it was.</source>
        <translation>El laberinto quedó como estaba.</translation>
    </message>
    <message>
        <source>End the comparison first.</source>
        <translation>Primero termine la comparación.</translation>
    </message>
    <message>
        <source>Select some cells first.</source>
        <translation>Primero seleccione algunas celdas.</translation>
    </message>
    <message>
        <source>Select every cell</source>
        <translation>Seleccionar todas las celdas</translation>
    </message>
    <message>
        <source>Select the other cells</source>
        <translation>Seleccionar las demás celdas</translation>
    </message>
    <message>
        <source>Drop the selection</source>
        <translation>Anular la selección</translation>
    </message>
    <message>
        <source>Make the selected part afresh, with the chosen generator</source>
        <translation>Crear de nuevo la parte seleccionada con el generador elegido</translation>
    </message>
    <message>
        <source>Take out every wall between the selected cells</source>
        <translation>Quitar todas las paredes entre las celdas seleccionadas</translation>
    </message>
    <message>
        <source>Keep these cells as they are when generating</source>
        <translation>Conservar estas celdas tal como están al generar</translation>
    </message>
    <message>
        <source>Let the generators change these cells again</source>
        <translation>Dejar que los generadores vuelvan a cambiar estas celdas</translation>
    </message>
    <message>
        <source>Copy the selected cells, and leave a room</source>
        <translation>Copiar las celdas seleccionadas y dejar una sala</translation>
    </message>
    <message>
        <source>Copy the selected cells</source>
        <translation>Copiar las celdas seleccionadas</translation>
    </message>
    <message>
        <source>Se&amp;lect None</source>
        <translation>&amp;Anular la selección</translation>
    </message>
    <message>
        <source>Working on the selection…</source>
        <translation>Trabajando en la selección…</translation>
    </message>
    <message>
        <source>The cells were not pasted.</source>
        <translation>No se pegaron las celdas.</translation>
    </message>
</context>
<context>
    <name>mazewright::ShapeList</name>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
</context>
<context>
    <name>mazewright::SheetPanel</name>
    <message>
        <source>Other Pictures</source>
        <translation>Otras imágenes</translation>
    </message>
    <message>
        <source>Save as Theme…</source>
        <translation>Guardar como tema…</translation>
    </message>
    <message>
        <source>Keep this page and look, for other mazes and for books</source>
        <translation>Conservar esta página y su aspecto para otros laberintos y para libros</translation>
    </message>
    <message>
        <source>Change Paper</source>
        <translation>Cambiar el papel</translation>
    </message>
    <message>
        <source>Change Theme</source>
        <translation>Cambiar el tema</translation>
    </message>
    <message>
        <source>The page was left as it was.</source>
        <translation>La página quedó como estaba.</translation>
    </message>
    <message>
        <source>Change Pictures</source>
        <translation>Cambiar las imágenes</translation>
    </message>
    <message>
        <source>Save as Theme</source>
        <translation>Guardar como tema</translation>
    </message>
    <message>
        <source>The theme&apos;s name:</source>
        <translation>Nombre del tema:</translation>
    </message>
    <message>
        <source>There is a theme named %1 already.</source>
        <translation>Ya hay un tema llamado %1.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Saved the theme as %1.</source>
        <translation>El tema se guardó como %1.</translation>
    </message>
    <message>
        <source>The book sets the size of its pages</source>
        <translation>El libro determina el tamaño de sus páginas</translation>
    </message>
    <message>
        <source>Pick a theme first</source>
        <translation>Elija primero un tema</translation>
    </message>
    <message>
        <source>The theme&apos;s next start and goal, with their line</source>
        <translation>El siguiente inicio y la siguiente meta del tema, con su frase</translation>
    </message>
</context>
<context>
    <name>mazewright::ShortcutsDialog</name>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>In the maze</source>
        <translation>En el laberinto</translation>
    </message>
    <message>
        <source>Move the pointer</source>
        <translation>Mover el puntero</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Teclas de flecha</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Hacer clic</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Start a drag, which Enter ends</source>
        <translation>Arrastrar, hasta pulsar Intro</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation>Mayúsculas+Intro</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Mayúsculas+clic</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Control+Intro</translation>
    </message>
    <message>
        <source>Cancel, or stop a run</source>
        <translation>Cancelar o detener una ejecución</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar la vista</translation>
    </message>
    <message>
        <source>Drag with Space or the middle button</source>
        <translation>Arrastrar con Espacio o el botón central</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Hacer zoom en el puntero</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Control+rueda</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>Botones</translation>
    </message>
</context>
<context>
    <name>mazewright::SolverEditor</name>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
</context>
<context>
    <name>mazewright::SolverLane</name>
    <message>
        <source>No way yet: open a wall</source>
        <translation>Aún no hay camino: abra una pared</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Path length %L1</source>
        <translation>Longitud %L1</translation>
    </message>
    <message>
        <source>Path length %L1, cost %L2</source>
        <translation>Longitud %L1, coste %L2</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Expandidas</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>f over g, h</source>
        <translation>f sobre g, h</translation>
    </message>
    <message>
        <source>Its walls</source>
        <translation>Sus paredes</translation>
    </message>
    <message>
        <source>Not there</source>
        <translation>Inexistente</translation>
    </message>
    <message>
        <source>Fastest run %L1 s, path length %L2</source>
        <translation>Carrera más rápida %L1 s, longitud %L2</translation>
    </message>
    <message>
        <source>Path length %L1, in the goal after %L2</source>
        <translation>Longitud %L1, en la meta tras %L2</translation>
    </message>
</context>
<context>
    <name>mazewright::SolverList</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Solvers</source>
        <translation>Solucionadores</translation>
    </message>
</context>
<context>
    <name>mazewright::SolverPanel</name>
    <message>
        <source>Diagonal moves</source>
        <translation>Movimientos diagonales</translation>
    </message>
    <message>
        <source>Diagonal moves need a block maze</source>
        <translation>Los movimientos diagonales necesitan un laberinto de bloques</translation>
    </message>
    <message>
        <source>A diagonal costs √2 and needs the tiles on both sides free</source>
        <translation>Una diagonal cuesta √2 y necesita libres las casillas de ambos lados</translation>
    </message>
</context>
<context>
    <name>mazewright::Stage</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>&amp;Reset Zoom</source>
        <translation>Restablecer el &amp;zoom</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Ajustar a la &amp;ventana</translation>
    </message>
    <message numerus="yes">
        <source>Distances from the darkest cell: yellow is near, and violet is the farthest, at %Ln move(s).</source>
        <translation>
            <numerusform>Distancias desde la celda más oscura: el amarillo está cerca y el violeta es lo más lejano, a %Ln movimiento.</numerusform>
            <numerusform>Distancias desde la celda más oscura: el amarillo está cerca y el violeta es lo más lejano, a %Ln movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Costs from the darkest cell: yellow is cheap, and violet is the dearest, at %L1.</source>
        <translation>Costes desde la celda más oscura: el amarillo es barato y el violeta es lo más caro, con %L1.</translation>
    </message>
    <message>
        <source>&amp;Page</source>
        <translation>Pági&amp;na</translation>
    </message>
    <message>
        <source>Lay out the sheet, with a theme, texts and pictures (F4)</source>
        <translation>Maquetar la hoja con un tema, textos e imágenes (F4)</translation>
    </message>
</context>
<context>
    <name>mazewright::StartPanel</name>
    <message>
        <source>Draw a maze</source>
        <translation>Dibujar uno</translation>
    </message>
    <message>
        <source>An empty grid and a pen</source>
        <translation>Una cuadrícula vacía y un lápiz</translation>
    </message>
    <message>
        <source>From a picture</source>
        <translation>De una imagen</translation>
    </message>
    <message>
        <source>A worksheet</source>
        <translation>Una ficha</translation>
    </message>
    <message>
        <source>A book</source>
        <translation>Un libro</translation>
    </message>
    <message>
        <source>A paperback with its cover, ready to upload</source>
        <translation>Un libro con su cubierta, listo para subir</translation>
    </message>
    <message>
        <source>A race</source>
        <translation>Una carrera</translation>
    </message>
    <message>
        <source>Four solvers side by side</source>
        <translation>Cuatro solucionadores en paralelo</translation>
    </message>
    <message>
        <source>Put these away</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>A maze inside your drawing, a portrait in walls, or a photograph of a maze</source>
        <translation>Un laberinto dentro de su dibujo, un retrato hecho de paredes o la foto de un laberinto</translation>
    </message>
    <message>
        <source>A maze with a line for the name, and its answer</source>
        <translation>Un laberinto con línea para el nombre, y su solución</translation>
    </message>
</context>
<context>
    <name>mazewright::StatisticsPanel</name>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>%1, %L2</source>
        <translation>%1, %L2</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Bifurcaciones</translation>
    </message>
    <message>
        <source>Cells of the solution from which a false branch leads</source>
        <translation>Celdas de la solución de las que sale una rama falsa</translation>
    </message>
    <message>
        <source>Misleading</source>
        <translation>Engañosas</translation>
    </message>
    <message>
        <source>Choices where heading for the goal is wrong</source>
        <translation>Bifurcaciones en las que ir hacia la meta es un error</translation>
    </message>
    <message>
        <source>False cells</source>
        <translation>Celdas falsas</translation>
    </message>
    <message>
        <source>The cells of all false branches</source>
        <translation>Las celdas de todas las ramas falsas</translation>
    </message>
    <message>
        <source>Deepest branch</source>
        <translation>Rama máxima</translation>
    </message>
    <message>
        <source>How far a false branch leads from the solution</source>
        <translation>Cuánto se aleja de la solución una rama falsa</translation>
    </message>
    <message>
        <source>Mean walk</source>
        <translation>Paseo medio</translation>
    </message>
    <message>
        <source>How far a solver walks that prefers the goal&apos;s direction</source>
        <translation>Cuánto camina un solucionador que prefiere la dirección de la meta</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfecto</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Cells that can be walked on</source>
        <translation>Celdas por las que se puede caminar</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Callejones</translation>
    </message>
    <message>
        <source>Cells with one passage</source>
        <translation>Celdas con un solo paso</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Bucles</translation>
    </message>
    <message>
        <source>Passages that could be shut without cutting any cell off</source>
        <translation>Pasos que podrían cerrarse sin aislar ninguna celda</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>Groups of cells that are cut off from each other</source>
        <translation>Grupos de celdas aislados entre sí</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>Light up the forks</source>
        <translation>Resaltar bifurcaciones</translation>
    </message>
    <message>
        <source>More figures</source>
        <translation>Más cifras</translation>
    </message>
    <message>
        <source>The level, and the score that the solution and its false branches add up to</source>
        <translation>El nivel, y la puntuación que suman la solución y sus ramas falsas</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Bifurcaciones</translation>
    </message>
    <message>
        <source>Wrong turns that do not end within sight</source>
        <translation>Desvíos falsos que no terminan a la vista</translation>
    </message>
    <message>
        <source>The moves of the cheapest way from the start to a goal</source>
        <translation>Los movimientos del camino más barato del inicio a una meta</translation>
    </message>
    <message>
        <source>There is exactly one path between any two cells, a room counting as one</source>
        <translation>Hay exactamente un camino entre dos celdas cualesquiera; una sala cuenta como una</translation>
    </message>
</context>
<context>
    <name>mazewright::SurveyDialog</name>
    <message>
        <source> mazes</source>
        <translation> laberintos</translation>
    </message>
    <message>
        <source>Each figure is a mean ± its standard deviation. Path length and cost count only the mazes that were solved.</source>
        <translation>Cada cifra es una media ± su desviación típica. La longitud y el coste solo cuentan los laberintos resueltos.</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Compare over Many Mazes</source>
        <translation>Comparar en muchos laberintos</translation>
    </message>
    <message>
        <source>They are %1% woven, and a tunnel is one move that costs 2.</source>
        <translation>Tienen un %1 % de entrelazado, y un túnel es un movimiento que cuesta 2.</translation>
    </message>
    <message>
        <source>The comparison could not be run.</source>
        <translation>No se pudo ejecutar la comparación.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resueltos</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>many-mazes</source>
        <translation>muchos-laberintos</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tabla CSV</translation>
    </message>
    <message>
        <source>Number of mazes</source>
        <translation>Número de laberintos</translation>
    </message>
    <message>
        <source>%1 x %2</source>
        <translation>%1 x %2</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>in the outline</source>
        <translation>dentro del contorno</translation>
    </message>
    <message>
        <source>around the drawn solution and locks</source>
        <translation>en torno a la solución dibujada y los bloqueos</translation>
    </message>
    <message>
        <source>The mazes are made as the docks are set: %1, %2% braided, seeds from %3.</source>
        <translation>Los laberintos se hacen según los paneles: %1, %2 % de trenzado, semillas desde %3.</translation>
    </message>
    <message>
        <source>% mud and water</source>
        <translation> % de barro y agua</translation>
    </message>
    <message>
        <source> sizes</source>
        <translation> tamaños</translation>
    </message>
    <message>
        <source> columns</source>
        <translation> columnas</translation>
    </message>
    <message>
        <source>Export Means…</source>
        <translation>Exportar medias…</translation>
    </message>
    <message>
        <source>Plotted figure</source>
        <translation>Magnitud representada</translation>
    </message>
    <message>
        <source>A row for each maze and solver</source>
        <translation>Una fila por laberinto y solucionador</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Number of sizes</source>
        <translation>Número de tamaños</translation>
    </message>
    <message>
        <source>One size</source>
        <translation>Un tamaño</translation>
    </message>
    <message>
        <source>Sweep from the grid&apos;s own size to another, in even steps</source>
        <translation>Ir del tamaño de la cuadrícula a otro, en pasos iguales</translation>
    </message>
    <message>
        <source>Last size</source>
        <translation>Último tamaño</translation>
    </message>
    <message>
        <source>up to </source>
        <translation>hasta </translation>
    </message>
</context>
<context>
    <name>mazewright::TabArea</name>
    <message>
        <source>Next Tab</source>
        <translation>Pestaña siguiente</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Pestaña anterior</translation>
    </message>
    <message>
        <source>Open mazes and books</source>
        <translation>Laberintos y libros abiertos</translation>
    </message>
    <message>
        <source>Back to Boo&amp;k</source>
        <translation>&amp;Volver al libro</translation>
    </message>
    <message>
        <source>This maze is no longer in a book.</source>
        <translation>Este laberinto ya no está en un libro.</translation>
    </message>
    <message>
        <source>Put this maze into its book, and close it</source>
        <translation>Poner este laberinto en su libro y cerrarlo</translation>
    </message>
</context>
<context>
    <name>mazewright::Text</name>
    <message>
        <source>Beginner</source>
        <translation>Inicial</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 debe ser un número entero de %2 a %3, no «%4»</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 debe ser un número de %2 a %3, no «%4»</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;</source>
        <translation>%1 debe ser uno de los valores %2, no «%3»</translation>
    </message>
    <message>
        <source>there is no option &quot;%1&quot;; this algorithm has none</source>
        <translation>no existe la opción «%1»; este algoritmo no tiene ninguna</translation>
    </message>
    <message>
        <source>there is no option &quot;%1&quot;; choose from %2</source>
        <translation>no existe la opción «%1»; elija entre %2</translation>
    </message>
    <message>
        <source>Title page</source>
        <translation>Portada</translation>
    </message>
    <message>
        <source>Copyright page</source>
        <translation>Página de derechos</translation>
    </message>
    <message>
        <source>Title on every page</source>
        <translation>Título en cada página</translation>
    </message>
    <message>
        <source>Name and date lines</source>
        <translation>Líneas de nombre y fecha</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Rótulos</translation>
    </message>
    <message>
        <source>Level marks</source>
        <translation>Marcas de nivel</translation>
    </message>
    <message>
        <source>Page numbers</source>
        <translation>Números de página</translation>
    </message>
    <message>
        <source>Blank backs</source>
        <translation>Reversos en blanco</translation>
    </message>
    <message>
        <source>Mirrored margins</source>
        <translation>Márgenes simétricos</translation>
    </message>
    <message>
        <source>Print on demand</source>
        <translation>Impresión bajo demanda</translation>
    </message>
    <message>
        <source>there are not enough different mazes of level %1; use fewer, or more grids</source>
        <translation>no hay suficientes laberintos distintos de nivel %1; use menos laberintos o más cuadrículas</translation>
    </message>
    <message>
        <source>All rights reserved.</source>
        <translation>Todos los derechos reservados.</translation>
    </message>
    <message>
        <source>Copyright © %1. All rights reserved.</source>
        <translation>Copyright © %1. Todos los derechos reservados.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Maze %1</source>
        <translation>Laberinto %1</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1, página %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>the page leaves no room for the solutions; put fewer on a page, or use a larger page or smaller margins</source>
        <translation>la página no deja sitio para las soluciones; ponga menos por página, o use una página mayor o márgenes menores</translation>
    </message>
    <message>
        <source>the page leaves no room for the puzzles; put fewer on a page, or use a larger page or smaller margins</source>
        <translation>la página no deja sitio para los laberintos; ponga menos por página, o use una página mayor o márgenes menores</translation>
    </message>
    <message>
        <source>the book is past the limit of 1,000 pages; use fewer mazes, or more to a page</source>
        <translation>el libro supera el límite de 1000 páginas; use menos laberintos o más por página</translation>
    </message>
    <message>
        <source>the book has no mazes</source>
        <translation>el libro no tiene laberintos</translation>
    </message>
    <message>
        <source>the font &quot;%1&quot; is not installed, so another takes its place</source>
        <translation>la fuente «%1» no está instalada, así que se sustituye por otra</translation>
    </message>
    <message>
        <source>the margin of every page is %1 mm, and printers need %2 mm</source>
        <translation>el margen de cada página es de %1 mm y las impresoras necesitan %2 mm</translation>
    </message>
    <message>
        <source>the solutions name mazes and pages by numbers that are not printed; turn on captions or page numbers</source>
        <translation>las soluciones citan laberintos y páginas por números que no se imprimen; active los rótulos o los números de página</translation>
    </message>
    <message>
        <source>%1 pages need an inside margin of %2 mm; turn on mirrored margins</source>
        <translation>%1 páginas necesitan un margen interior de %2 mm; active los márgenes simétricos</translation>
    </message>
    <message numerus="yes">
        <source>the book has %n page(s), and the printer needs at least %1; add mazes</source>
        <translation>
            <numerusform>el libro tiene %n página y la imprenta necesita al menos %1; añada laberintos</numerusform>
            <numerusform>el libro tiene %n páginas y la imprenta necesita al menos %1; añada laberintos</numerusform>
        </translation>
    </message>
    <message>
        <source>the book has %1 pages, and the printer binds at most %2 of this size; use fewer mazes</source>
        <translation>el libro tiene %1 páginas y la imprenta encuaderna como máximo %2 de este tamaño; use menos laberintos</translation>
    </message>
    <message>
        <source>maze %1 has no solution</source>
        <translation>el laberinto %1 no tiene solución</translation>
    </message>
    <message>
        <source>maze %1 is the same as maze %2</source>
        <translation>el laberinto %1 es igual que el laberinto %2</translation>
    </message>
    <message>
        <source>the walls of maze %1 hardly show against its floor; change their colour</source>
        <translation>las paredes del laberinto %1 apenas se distinguen del suelo; cambie su color</translation>
    </message>
    <message>
        <source>the corridors of maze %1 are %2 mm wide, too narrow for a pencil; use a lower level, or fewer puzzles a page</source>
        <translation>los pasillos del laberinto %1 miden %2 mm de ancho, muy poco para un lápiz; use un nivel más bajo o menos laberintos por página</translation>
    </message>
    <message>
        <source>the walls of maze %1 are %2 pt, under the printer&apos;s %3 pt; raise the least line width</source>
        <translation>las paredes del laberinto %1 miden %2 pt, menos que los %3 pt de la imprenta; aumente el grosor mínimo de línea</translation>
    </message>
    <message>
        <source>the solution of maze %1 is too fine to follow; use fewer solutions a page</source>
        <translation>la solución del laberinto %1 es demasiado fina para seguirla; use menos soluciones por página</translation>
    </message>
    <message>
        <source>maze %1 is of level %2, the nearest to level %3 that its grid and outline allow</source>
        <translation>el laberinto %1 es de nivel %2, lo más cercano al nivel %3 que permiten su cuadrícula y su contorno</translation>
    </message>
    <message>
        <source>no installed font has the characters %1; install one that does</source>
        <translation>ninguna fuente instalada tiene los caracteres %1; instale una que los tenga</translation>
    </message>
    <message>
        <source>&quot;%1&quot; had to shrink to %2 pt to fit; shorten it</source>
        <translation>hubo que reducir «%1» a %2 pt para que cupiera; acórtelo</translation>
    </message>
    <message>
        <source>page %1: %2</source>
        <translation>página %1: %2</translation>
    </message>
    <message>
        <source>mazes: %1, pages: %2</source>
        <translation>laberintos: %1, páginas: %2</translation>
    </message>
    <message>
        <source>%1; inside margin at least %2 in; cover %3 x %4 in (%5 x %6 mm) with a spine of %7 in (%8 mm)</source>
        <translation>%1; margen interior de al menos %2 pulg.; cubierta de %3 x %4 pulg. (%5 x %6 mm) con un lomo de %7 pulg. (%8 mm)</translation>
    </message>
    <message>
        <source>Find the Way</source>
        <translation>Encuentra el camino</translation>
    </message>
    <message>
        <source>The Big Book of Mazes</source>
        <translation>El gran libro de los laberintos</translation>
    </message>
    <message>
        <source>Mazes</source>
        <translation>Laberintos</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Class set</source>
        <translation>Fichas para la clase</translation>
    </message>
    <message>
        <source>Activity book</source>
        <translation>Libro de actividades</translation>
    </message>
    <message>
        <source>Least outer margin (mm)</source>
        <translation>Margen exterior mínimo (mm)</translation>
    </message>
    <message>
        <source>Least inside margin (mm, 0 by page count)</source>
        <translation>Margen interior mínimo (mm, 0 según las páginas)</translation>
    </message>
    <message>
        <source>Thinnest line (pt)</source>
        <translation>Línea más fina (pt)</translation>
    </message>
    <message>
        <source>Smallest type (pt)</source>
        <translation>Letra más pequeña (pt)</translation>
    </message>
    <message>
        <source>Narrowest corridor (mm)</source>
        <translation>Pasillo más estrecho (mm)</translation>
    </message>
    <message>
        <source>Fewest pages</source>
        <translation>Mínimo de páginas</translation>
    </message>
    <message>
        <source>Most pages (0 by trim size)</source>
        <translation>Máximo de páginas (0 según el formato)</translation>
    </message>
    <message>
        <source>Page thickness (mm; cream is 0.0635)</source>
        <translation>Grosor de página (mm; papel crema: 0,0635)</translation>
    </message>
    <message>
        <source>%1 cannot work around a drawn solution, locks or the edge of a selection; choose another generator</source>
        <translation>%1 no puede respetar una solución dibujada, bloqueos ni el borde de una selección; elija otro generador</translation>
    </message>
    <message>
        <source>%1 cannot work around a drawn solution; choose another generator</source>
        <translation>%1 no puede respetar una solución dibujada; elija otro generador</translation>
    </message>
    <message>
        <source>a block maze needs at least 3 x 3 tiles</source>
        <translation>un laberinto de bloques necesita al menos 3 x 3 casillas</translation>
    </message>
    <message>
        <source>the drawn solution runs through a locked wall at %1,%2; unlock the cells there, or draw it another way</source>
        <translation>la solución dibujada atraviesa una pared bloqueada en %1,%2; desbloquee esas celdas o dibújela por otro lado</translation>
    </message>
    <message>
        <source>nothing is left to generate; unlock some cells</source>
        <translation>no queda nada que generar; desbloquee algunas celdas</translation>
    </message>
    <message>
        <source>nothing is left to generate; select more cells, or unlock some</source>
        <translation>no queda nada que generar; seleccione más celdas o desbloquee algunas</translation>
    </message>
    <message>
        <source>the blocks near %1,%2 do not line up with the generators&apos; cells, so the maze would not stay perfect; select more, or generate the whole maze</source>
        <translation>los bloques cercanos a %1,%2 no coinciden con las celdas de los generadores, así que el laberinto dejaría de ser perfecto; seleccione más o genere todo el laberinto</translation>
    </message>
    <message>
        <source>locked walls cut cell %1,%2 off from the rest; open a wall there, or unlock some cells</source>
        <translation>unas paredes bloqueadas aíslan la celda %1,%2 del resto; abra allí una pared o desbloquee algunas celdas</translation>
    </message>
    <message>
        <source>locked cells or crossings give a second way to %1,%2 of the drawn solution; unlock them, or draw it another way</source>
        <translation>unas celdas bloqueadas o unos cruces dan un segundo camino al punto %1,%2 de la solución dibujada; desbloquéelos o dibújela por otro lado</translation>
    </message>
    <message>
        <source>locked cells or crossings form a loop at %1,%2; add a wall or unlock cells there, or set Braid above 0 to allow loops</source>
        <translation>unas celdas bloqueadas o unos cruces forman un bucle en %1,%2; añada allí una pared, desbloquee celdas o ponga «Trenzado» por encima de 0 para permitir bucles</translation>
    </message>
    <message>
        <source>the picture is too fine for this grid, or reaches out of the outline; use more cells, a bolder picture, or no outline</source>
        <translation>la imagen es demasiado fina para esta cuadrícula o se sale del contorno; use más celdas, una imagen más gruesa o ningún contorno</translation>
    </message>
    <message>
        <source>the picture is too fine for a grid of %1 x %2; use more cells, or a picture with bolder strokes</source>
        <translation>la imagen es demasiado fina para una cuadrícula de %1 x %2; use más celdas o una imagen de trazos más gruesos</translation>
    </message>
    <message>
        <source>a hidden picture needs the square grid</source>
        <translation>una imagen oculta necesita la cuadrícula de cuadrados</translation>
    </message>
    <message>
        <source>a hidden picture cannot be woven</source>
        <translation>una imagen oculta no se puede entrelazar</translation>
    </message>
    <message>
        <source>a hidden picture needs a grid of at least 4 x 4</source>
        <translation>una imagen oculta necesita una cuadrícula de al menos 4 x 4</translation>
    </message>
    <message>
        <source>There is no start</source>
        <translation>No hay inicio</translation>
    </message>
    <message>
        <source>There is no goal</source>
        <translation>No hay meta</translation>
    </message>
    <message>
        <source>No path from start to goal</source>
        <translation>No hay camino del inicio a la meta</translation>
    </message>
    <message>
        <source>More than one solution from %1,%2</source>
        <translation>Más de una solución desde %1,%2</translation>
    </message>
    <message>
        <source>Unreachable cell at %1,%2</source>
        <translation>Celda inaccesible en %1,%2</translation>
    </message>
    <message>
        <source>Unreachable region at %1,%2 (cells: %3)</source>
        <translation>Región inaccesible en %1,%2 (celdas: %3)</translation>
    </message>
    <message>
        <source>Loop at %1,%2</source>
        <translation>Bucle en %1,%2</translation>
    </message>
    <message>
        <source>Loops at %1,%2 (%3)</source>
        <translation>Bucles en %1,%2 (%3)</translation>
    </message>
    <message>
        <source>the repair would have to change a locked cell near %1,%2; unlock it first</source>
        <translation>la reparación tendría que cambiar una celda bloqueada cerca de %1,%2; desbloquéela primero</translation>
    </message>
    <message>
        <source>The island</source>
        <translation>La isla</translation>
    </message>
    <message>
        <source>The goal&apos;s walls do not touch the others, so a hand on the wall goes round for ever.</source>
        <translation>Las paredes de la meta no tocan las demás, así que con la mano en la pared se dan vueltas sin fin.</translation>
    </message>
    <message>
        <source>A trap for greedy search</source>
        <translation>Una trampa para la búsqueda voraz</translation>
    </message>
    <message>
        <source>Heading straight for the goal leads into a long zigzag. A* takes the short way round.</source>
        <translation>Ir directo a la meta lleva a un largo zigzag. A* toma el rodeo corto.</translation>
    </message>
    <message>
        <source>Round the swamp</source>
        <translation>Rodear el pantano</translation>
    </message>
    <message>
        <source>The straight way has the fewest moves, but the detour costs less.</source>
        <translation>El camino recto tiene menos movimientos, pero el rodeo cuesta menos.</translation>
    </message>
    <message>
        <source>Open rooms</source>
        <translation>Salas abiertas</translation>
    </message>
    <message>
        <source>In open space many paths are equally short, and what counts is how few cells are expanded.</source>
        <translation>En espacio abierto muchos caminos son igual de cortos, y lo que cuenta es expandir pocas celdas.</translation>
    </message>
    <message>
        <source>The walled-in goal</source>
        <translation>La meta amurallada</translation>
    </message>
    <message>
        <source>The flood fill proves that there is no path. The explorer keeps trying: open a wall for it.</source>
        <translation>La inundación demuestra que no hay camino. El explorador sigue intentándolo: ábrale una pared.</translation>
    </message>
    <message>
        <source>on its side the selection would not fit into the maze</source>
        <translation>al girarla, la selección no cabría en el laberinto</translation>
    </message>
    <message>
        <source>Mouse and cheese</source>
        <translation>Ratón y queso</translation>
    </message>
    <message>
        <source>Bee and flower</source>
        <translation>Abeja y flor</translation>
    </message>
    <message>
        <source>Rocket and planet</source>
        <translation>Cohete y planeta</translation>
    </message>
    <message>
        <source>Rabbit and carrot</source>
        <translation>Conejo y zanahoria</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>Curved corridors</source>
        <translation>Pasillos curvos</translation>
    </message>
    <message>
        <source>Square</source>
        <comment>wall joins</comment>
        <translation>Rectas</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Redondas</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>%1 x %2 pixels is past the limit of 100 megapixels</source>
        <translation>%1 x %2 píxeles superan el límite de 100 megapíxeles</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short</source>
        <translation>la imagen está dañada o incompleta</translation>
    </message>
    <message>
        <source>this is not a PNG, JPEG, GIF, BMP or SVG picture</source>
        <translation>esto no es una imagen PNG, JPEG, GIF, BMP ni SVG</translation>
    </message>
    <message>
        <source>the SVG picture is damaged or empty</source>
        <translation>la imagen SVG está dañada o vacía</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>esto es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>the file is past the limit of 256 MB</source>
        <translation>el archivo supera el límite de 256 MB</translation>
    </message>
    <message>
        <source>there are no pages to print</source>
        <translation>no hay páginas que imprimir</translation>
    </message>
    <message>
        <source>a page cannot hold %1</source>
        <translation>en una página no caben %1</translation>
    </message>
    <message>
        <source>expected one of %1</source>
        <translation>se esperaba uno de los valores %1</translation>
    </message>
    <message>
        <source>a section needs a grid and an outline, which may be &quot;none&quot;</source>
        <translation>una sección necesita una cuadrícula y un contorno, que puede ser &quot;none&quot;</translation>
    </message>
    <message>
        <source>there is no one section with this id</source>
        <translation>no hay una única sección con este identificador</translation>
    </message>
    <message>
        <source>this is not a Mazewright book</source>
        <translation>esto no es un libro de Mazewright</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>no se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>this is a folder, or its folder does not exist</source>
        <translation>esto es una carpeta, o su carpeta no existe</translation>
    </message>
    <message>
        <source>the format &quot;%1&quot; cannot be read; choose from %2</source>
        <translation>no se puede leer el formato «%1»; elija entre %2</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>no maze was found in it; the formats that can be read are %1</source>
        <translation>no contiene ningún laberinto; los formatos que se pueden leer son %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Lines between cells</source>
        <translation>Líneas entre celdas</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>cannot write the %1 format: %2</source>
        <translation>no se puede escribir el formato %1: %2</translation>
    </message>
    <message>
        <source>the %1 format leaves out mud and water</source>
        <translation>el formato %1 omite el barro y el agua</translation>
    </message>
    <message>
        <source>the %1 format leaves out the title</source>
        <translation>el formato %1 omite el título</translation>
    </message>
    <message>
        <source>the map uses the %1 that was there; delete it to get a new tileset</source>
        <translation>el mapa usa el archivo %1 que ya existía; bórrelo para obtener un conjunto de casillas nuevo</translation>
    </message>
    <message>
        <source>Graph for NetworkX</source>
        <translation>Grafo para NetworkX</translation>
    </message>
    <message>
        <source>no ends are marked, so the two gaps in the border were taken</source>
        <translation>no hay extremos marcados, así que se tomaron los dos huecos del borde</translation>
    </message>
    <message>
        <source>no ends are marked, so the gaps at the top and the bottom were taken</source>
        <translation>no hay extremos marcados, así que se tomaron los huecos de arriba y de abajo</translation>
    </message>
    <message>
        <source>no start is marked, so the bottom left cell was taken</source>
        <translation>no hay inicio marcado, así que se tomó la celda inferior izquierda</translation>
    </message>
    <message>
        <source>no goal is marked, so the centre was taken</source>
        <translation>no hay meta marcada, así que se tomó el centro</translation>
    </message>
    <message>
        <source>the file is damaged or cut short (%1)</source>
        <translation>el archivo está dañado o incompleto (%1)</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>a list of %1 values</source>
        <translation>una lista de %1 valores</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a seed, as digits in quotes</source>
        <translation>una semilla, en cifras entre comillas</translation>
    </message>
    <message>
        <source>base 64</source>
        <translation>Base64</translation>
    </message>
    <message>
        <source>at &quot;%1&quot;: %2</source>
        <translation>en «%1»: %2</translation>
    </message>
    <message>
        <source>the value is missing</source>
        <translation>falta el valor</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>se esperaba %1</translation>
    </message>
    <message>
        <source>expected a colour such as #1f4e9e</source>
        <translation>se esperaba un color como #1f4e9e</translation>
    </message>
    <message>
        <source>this is JSON, but not a single Mazewright maze</source>
        <translation>esto es JSON, pero no un único laberinto de Mazewright</translation>
    </message>
    <message>
        <source>Mazewright maze</source>
        <translation>Laberinto de Mazewright</translation>
    </message>
    <message numerus="yes">
        <source>it has %n byte(s), but this grid needs %1</source>
        <translation>
            <numerusform>tiene %n byte, pero esta cuadrícula necesita %1</numerusform>
            <numerusform>tiene %n bytes, pero esta cuadrícula necesita %1</numerusform>
        </translation>
    </message>
    <message>
        <source>cell %1,%2 is outside the maze</source>
        <translation>la celda %1,%2 está fuera del laberinto</translation>
    </message>
    <message>
        <source>this side is not on the border</source>
        <translation>este lado no está en el borde</translation>
    </message>
    <message numerus="yes">
        <source>it has %n digit(s), but this grid needs %1</source>
        <translation>
            <numerusform>tiene %n cifra, pero esta cuadrícula necesita %1</numerusform>
            <numerusform>tiene %n cifras, pero esta cuadrícula necesita %1</numerusform>
        </translation>
    </message>
    <message>
        <source>digit %1 is not from 1 to f</source>
        <translation>la cifra %1 no está entre 1 y f</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>the maze has no solution to show</source>
        <translation>el laberinto no tiene solución que mostrar</translation>
    </message>
    <message>
        <source>the picture is too small to show the walls; make it at least %1 pixels wide</source>
        <translation>la imagen es demasiado pequeña para mostrar las paredes; dele al menos %1 píxeles de ancho</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>the file is of version %1, and this Mazewright reads up to version %2; open it with a newer Mazewright</source>
        <translation>el archivo es de la versión %1 y este Mazewright lee hasta la versión %2; ábralo con un Mazewright más reciente</translation>
    </message>
    <message>
        <source>the cells are under 1 mm wide on this page; a larger page or a poster would print better</source>
        <translation>las celdas miden menos de 1 mm en esta página; una página mayor o un póster se imprimirían mejor</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>%1: solution</source>
        <translation>%1: solución</translation>
    </message>
    <message>
        <source>the printer could not be started</source>
        <translation>no se pudo iniciar la impresora</translation>
    </message>
    <message>
        <source>a picture of %1 x %2 pixels is past the limit of 100 megapixels or 32767 pixels a side</source>
        <translation>una imagen de %1 x %2 píxeles supera el límite de 100 megapíxeles o de 32767 píxeles por lado</translation>
    </message>
    <message>
        <source>there is not enough memory for the picture</source>
        <translation>no hay memoria suficiente para la imagen</translation>
    </message>
    <message>
        <source>PNG of one pixel per tile</source>
        <translation>PNG de un píxel por casilla</translation>
    </message>
    <message>
        <source>found %1 x %2 tiles, about %3 pixels apart</source>
        <translation>se encontraron %1 x %2 casillas, a unos %3 píxeles entre sí</translation>
    </message>
    <message>
        <source>found %1 x %2 cells between lines, about %3 pixels apart</source>
        <translation>se encontraron %1 x %2 celdas entre líneas, a unos %3 píxeles entre sí</translation>
    </message>
    <message>
        <source>walls were told from floors at a threshold of %1</source>
        <translation>las paredes se distinguieron del suelo con un umbral de %1</translation>
    </message>
    <message>
        <source>ink along the middle of the passages was taken as no wall</source>
        <translation>la tinta por el centro de los pasillos no se tomó como pared</translation>
    </message>
    <message>
        <source>%1% of the ink does not fit this maze, so compare it with the picture</source>
        <translation>el %1 % de la tinta no encaja con este laberinto; compárelo con la imagen</translation>
    </message>
    <message>
        <source>expected 9 fields, found %1</source>
        <translation>se esperaban 9 campos, pero hay %1</translation>
    </message>
    <message>
        <source>expected a number, found &quot;%1&quot;</source>
        <translation>se esperaba un número, pero hay «%1»</translation>
    </message>
    <message>
        <source>the scenario is for a map of %1 x %2, and this one is %3 x %4</source>
        <translation>el escenario es para un mapa de %1 x %2, y este es de %3 x %4</translation>
    </message>
    <message>
        <source>the file holds no scenarios</source>
        <translation>el archivo no contiene escenarios</translation>
    </message>
    <message>
        <source>the drawn path leaves the maze</source>
        <translation>el camino dibujado se sale del laberinto</translation>
    </message>
    <message>
        <source>the drawn path leaves the maze or crosses itself</source>
        <translation>el camino dibujado se sale del laberinto o se cruza consigo mismo</translation>
    </message>
    <message>
        <source>the file is past the limit of 20,000,000 lines</source>
        <translation>el archivo supera el límite de 20 000 000 de líneas</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>it holds only square cells</source>
        <translation>solo admite celdas cuadradas</translation>
    </message>
    <message>
        <source>it cannot show the crossings of a weave</source>
        <translation>no puede mostrar los cruces de un entrelazado</translation>
    </message>
    <message>
        <source>walls and floors need different values</source>
        <translation>las paredes y el suelo necesitan valores distintos</translation>
    </message>
    <message>
        <source>a variable&apos;s name is letters, digits and _, and starts with no digit</source>
        <translation>el nombre de una variable consta de letras, cifras y _, y no empieza por una cifra</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a reserved word</source>
        <translation>«%1» es una palabra reservada</translation>
    </message>
    <message>
        <source>the cells outside the outline are written as part of the maze</source>
        <translation>las celdas de fuera del contorno se escriben como parte del laberinto</translation>
    </message>
    <message>
        <source>this format leaves out the start and the goals</source>
        <translation>este formato omite el inicio y las metas</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Centre lines</source>
        <translation>Líneas centrales</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Micromouse text</source>
        <translation>Texto de Micromouse</translation>
    </message>
    <message>
        <source>of several arrays the largest was taken, from line %1</source>
        <translation>de varias matrices se tomó la mayor, desde la línea %1</translation>
    </message>
    <message>
        <source>JavaScript array</source>
        <translation>Matriz de JavaScript</translation>
    </message>
    <message>
        <source>JSON array</source>
        <translation>Matriz JSON</translation>
    </message>
    <message>
        <source>Python list</source>
        <translation>Lista de Python</translation>
    </message>
    <message>
        <source>CSV of tiles</source>
        <translation>CSV de casillas</translation>
    </message>
    <message>
        <source>C array</source>
        <translation>Matriz de C</translation>
    </message>
    <message>
        <source>the brackets are past the limit of 100 deep</source>
        <translation>los corchetes superan el límite de 100 niveles</translation>
    </message>
    <message>
        <source>the array is cut short</source>
        <translation>la matriz está incompleta</translation>
    </message>
    <message>
        <source>expected a tile or the end of the row, found %1</source>
        <translation>se esperaba una casilla o el final de la fila, pero hay %1</translation>
    </message>
    <message>
        <source>expected another row or the end of the array</source>
        <translation>se esperaba otra fila o el final de la matriz</translation>
    </message>
    <message>
        <source>this is a second start, and a maze has only one</source>
        <translation>este es un segundo inicio, y un laberinto solo tiene uno</translation>
    </message>
    <message>
        <source>no tile is any of the walls given, %1</source>
        <translation>ninguna casilla coincide con las paredes indicadas, %1</translation>
    </message>
    <message>
        <source>%1 as walls</source>
        <translation>%1 como paredes</translation>
    </message>
    <message>
        <source>%1 as floor</source>
        <translation>%1 como suelo</translation>
    </message>
    <message>
        <source>%1 as the start</source>
        <translation>%1 como inicio</translation>
    </message>
    <message>
        <source>%1 as goals</source>
        <translation>%1 como metas</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>took %1</source>
        <translation>se tomó %1</translation>
    </message>
    <message>
        <source>expected a whole number</source>
        <translation>se esperaba un número entero</translation>
    </message>
    <message>
        <source>the header must give the width and the height</source>
        <translation>la cabecera debe indicar el ancho y el alto</translation>
    </message>
    <message numerus="yes">
        <source>the header gives only %n row(s)</source>
        <translation>
            <numerusform>la cabecera solo indica %n fila</numerusform>
            <numerusform>la cabecera solo indica %n filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the row has %n tile(s), but the header gives %1</source>
        <translation>
            <numerusform>la fila tiene %n casilla, pero la cabecera indica %1</numerusform>
            <numerusform>la fila tiene %n casillas, pero la cabecera indica %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is no kind of terrain</source>
        <translation>%1 no es un tipo de terreno</translation>
    </message>
    <message>
        <source>the map is cut short after %1 of its %2 rows</source>
        <translation>el mapa se corta tras %1 de sus %2 filas</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Mapa de Moving AI</translation>
    </message>
    <message>
        <source>this is past the limit of 256 kinds of tile</source>
        <translation>esto supera el límite de 256 tipos de casilla</translation>
    </message>
    <message numerus="yes">
        <source>the row has %n tile(s), but those above have %1</source>
        <translation>
            <numerusform>la fila tiene %n casilla, pero las anteriores tienen %1</numerusform>
            <numerusform>la fila tiene %n casillas, pero las anteriores tienen %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the layer&apos;s compressed data is damaged, or holds more than the map</source>
        <translation>los datos comprimidos de la capa están dañados o contienen más que el mapa</translation>
    </message>
    <message>
        <source>the layer is compressed with %1; save it as CSV, zlib or gzip</source>
        <translation>la capa está comprimida con %1; guárdela como CSV, zlib o gzip</translation>
    </message>
    <message>
        <source>the layer holds %1 where a tile&apos;s id belongs</source>
        <translation>la capa contiene %1 en lugar del identificador de una casilla</translation>
    </message>
    <message numerus="yes">
        <source>the layer has more than the map&apos;s %n tile(s)</source>
        <translation>
            <numerusform>la capa es mayor que el mapa, que tiene %n casilla</numerusform>
            <numerusform>la capa es mayor que el mapa, que tiene %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>the layer is cut short after %1 of its %2 tiles</source>
        <translation>la capa se corta tras %1 de sus %2 casillas</translation>
    </message>
    <message>
        <source>the map has no layer of tiles</source>
        <translation>el mapa no tiene ninguna capa de casillas</translation>
    </message>
    <message>
        <source>of the map&apos;s %1 layers, &quot;%2&quot; was taken</source>
        <translation>de las %1 capas del mapa se tomó «%2»</translation>
    </message>
    <message>
        <source>an end outside the map, or a second start, was passed over</source>
        <translation>se pasó por alto un extremo fuera del mapa o un segundo inicio</translation>
    </message>
    <message>
        <source>the map is %1, and only a grid of squares can be read</source>
        <translation>el mapa es de tipo %1, y solo se puede leer una cuadrícula de cuadrados</translation>
    </message>
    <message>
        <source>short rows, from line %1 on, were filled with free tiles</source>
        <translation>las filas cortas, desde la línea %1, se rellenaron con casillas libres</translation>
    </message>
    <message>
        <source>there are headings, but no row of tiles</source>
        <translation>hay encabezados, pero ninguna fila de casillas</translation>
    </message>
    <message>
        <source>line %1 was taken as the columns&apos; headings</source>
        <translation>la línea %1 se tomó como encabezados de las columnas</translation>
    </message>
    <message>
        <source>the first column was taken as the rows&apos; headings</source>
        <translation>la primera columna se tomó como encabezados de las filas</translation>
    </message>
    <message>
        <source>only lines %1 to %2 were taken as the maze</source>
        <translation>solo se tomaron como laberinto las líneas %1 a %2</translation>
    </message>
    <message>
        <source>there is neither a line of posts nor a row of tiles</source>
        <translation>no hay ni una línea de postes ni una fila de casillas</translation>
    </message>
    <message>
        <source>an end inside a wall, or a goal under the start, is left out</source>
        <translation>se omite un extremo dentro de una pared o una meta bajo el inicio</translation>
    </message>
    <message>
        <source>Tiled map (JSON)</source>
        <translation>Mapa de Tiled (JSON)</translation>
    </message>
    <message>
        <source>a map has no use for entities</source>
        <translation>un mapa no debe contener entidades</translation>
    </message>
    <message>
        <source>the elements are past the limit of 100 deep</source>
        <translation>los elementos superan el límite de 100 niveles</translation>
    </message>
    <message>
        <source>the file&apos;s name holds a character that XML cannot</source>
        <translation>el nombre del archivo contiene un carácter que XML no admite</translation>
    </message>
    <message>
        <source>Tiled map (TMX)</source>
        <translation>Mapa de Tiled (TMX)</translation>
    </message>
    <message>
        <source>expected two coordinates and four walls that are 0 or 1</source>
        <translation>se esperaban dos coordenadas y cuatro paredes con valor 0 o 1</translation>
    </message>
    <message>
        <source>rows and columns count from 1</source>
        <translation>las filas y las columnas se cuentan desde 1</translation>
    </message>
    <message>
        <source>no line holds two coordinates and four walls</source>
        <translation>ninguna línea contiene dos coordenadas y cuatro paredes</translation>
    </message>
    <message>
        <source>this cell was given before</source>
        <translation>esta celda ya se había indicado</translation>
    </message>
    <message>
        <source>the file is cut short: it has no line for cell %1 %2</source>
        <translation>el archivo está incompleto: no tiene línea para la celda %1 %2</translation>
    </message>
    <message>
        <source>the header cell,E,W,N,S is missing</source>
        <translation>falta la cabecera cell,E,W,N,S</translation>
    </message>
    <message>
        <source>as in pyamaze, the start was taken at the bottom right and the goal at the top left</source>
        <translation>como en pyamaze, el inicio se tomó abajo a la derecha y la meta arriba a la izquierda</translation>
    </message>
    <message>
        <source>Micromouse numbers</source>
        <translation>Números de Micromouse</translation>
    </message>
    <message>
        <source>pyamaze CSV</source>
        <translation>CSV de pyamaze</translation>
    </message>
    <message>
        <source>walls that only one of their two cells has were taken as shut (%1 of them)</source>
        <translation>las paredes que solo tiene una de sus dos celdas se tomaron como cerradas (%1 en total)</translation>
    </message>
    <message>
        <source>much of the right border is open, so the file may be cut short</source>
        <translation>gran parte del borde derecho está abierta, así que el archivo puede estar incompleto</translation>
    </message>
    <message>
        <source>a binary micromouse maze has 256 bytes, and this has %1</source>
        <translation>un laberinto binario de Micromouse tiene 256 bytes, y este tiene %1</translation>
    </message>
    <message>
        <source>it holds exactly 16 x 16 cells, and this maze has %1 x %2</source>
        <translation>admite exactamente 16 x 16 celdas, y este laberinto tiene %1 x %2</translation>
    </message>
    <message>
        <source>Micromouse binary</source>
        <translation>Binario de Micromouse</translation>
    </message>
    <message>
        <source>expected a whole wall of underscores or none</source>
        <translation>se esperaba una pared entera de guiones bajos o ninguna</translation>
    </message>
    <message>
        <source>the bars from here on keep to no even columns</source>
        <translation>a partir de aquí las barras no siguen columnas regulares</translation>
    </message>
    <message>
        <source>the maze is cut short: it has no bottom border</source>
        <translation>el laberinto está incompleto: no tiene borde inferior</translation>
    </message>
    <message>
        <source>this row of cells is not as tall as the first; a line may be missing, or each character may be a tile</source>
        <translation>esta fila de celdas no es tan alta como la primera; puede faltar una línea, o puede que cada carácter sea una casilla</translation>
    </message>
    <message>
        <source>expected a row of cells between two lines of posts</source>
        <translation>se esperaba una fila de celdas entre dos líneas de postes</translation>
    </message>
    <message>
        <source>the maze is cut short: no line of posts follows</source>
        <translation>el laberinto está incompleto: no sigue ninguna línea de postes</translation>
    </message>
    <message numerus="yes">
        <source>%1 is outside the maze, whose first line makes it %n cell(s) wide</source>
        <translation>
            <numerusform>%1 está fuera del laberinto, que según su primera línea tiene %n celda de ancho</numerusform>
            <numerusform>%1 está fuera del laberinto, que según su primera línea tiene %n celdas de ancho</numerusform>
        </translation>
    </message>
    <message>
        <source>the line of posts is cut short</source>
        <translation>la línea de postes está incompleta</translation>
    </message>
    <message>
        <source>expected a whole wall of dashes or none, found %1</source>
        <translation>se esperaba una pared entera de guiones o ninguna, pero hay %1</translation>
    </message>
    <message>
        <source>expected a post, found %1</source>
        <translation>se esperaba un poste, pero hay %1</translation>
    </message>
    <message>
        <source>expected &quot;|&quot; or a space, found %1</source>
        <translation>se esperaba «|» o un espacio, pero hay %1</translation>
    </message>
    <message>
        <source>expected a line of posts, or the walls of the line above</source>
        <translation>se esperaba una línea de postes o las paredes de la línea anterior</translation>
    </message>
    <message>
        <source>there is no line of posts and walls, such as o---o---o</source>
        <translation>no hay ninguna línea de postes y paredes como o---o---o</translation>
    </message>
    <message>
        <source>the bottom border is mostly open, so the file may be cut short</source>
        <translation>el borde inferior está casi todo abierto, así que el archivo puede estar incompleto</translation>
    </message>
    <message>
        <source>Aldous-Broder</source>
        <translation>Aldous-Broder</translation>
    </message>
    <message>
        <source>Wanders at random, and opens the wall whenever it enters a cell for the first time.</source>
        <translation>Deambula al azar y abre la pared cada vez que entra en una celda por primera vez.</translation>
    </message>
    <message>
        <source>None: every perfect maze is equally likely.</source>
        <translation>Ninguno: todos los laberintos perfectos son igual de probables.</translation>
    </message>
    <message>
        <source>Fast to start and very slow to finish: it finds the last cells only by chance.</source>
        <translation>Rápido al empezar y muy lento al acabar: solo encuentra las últimas celdas por azar.</translation>
    </message>
    <message>
        <source>Exactly one path between any two cells.</source>
        <translation>Exactamente un camino entre dos celdas cualesquiera.</translation>
    </message>
    <message>
        <source>Recursive backtracker</source>
        <translation>Vuelta atrás recursiva</translation>
    </message>
    <message>
        <source>Carves into a random unvisited neighbour, and backs up along its stack when there is none.</source>
        <translation>Excava hacia una vecina no visitada al azar y retrocede por su pila cuando no hay ninguna.</translation>
    </message>
    <message>
        <source>Long winding corridors with few dead ends.</source>
        <translation>Pasillos largos y sinuosos con pocos callejones sin salida.</translation>
    </message>
    <message>
        <source>Two steps per cell. The stack can hold much of the maze.</source>
        <translation>Dos pasos por celda. La pila puede contener gran parte del laberinto.</translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation>Árbol binario</translation>
    </message>
    <message>
        <source>Every cell opens north or west, by the toss of a coin.</source>
        <translation>Cada celda se abre al norte o al oeste, a cara o cruz.</translation>
    </message>
    <message>
        <source>A strong diagonal grain. The top row and the left column are corridors.</source>
        <translation>Una marcada veta diagonal. La fila superior y la columna izquierda son pasillos.</translation>
    </message>
    <message>
        <source>One step per cell, and no memory.</source>
        <translation>Un paso por celda y sin memoria.</translation>
    </message>
    <message>
        <source>Caves</source>
        <translation>Cuevas</translation>
    </message>
    <message>
        <source>Scatters rock, smooths it by letting each tile follow the majority around it, and digs tunnels between the caves.</source>
        <translation>Esparce roca, la suaviza haciendo que cada casilla siga a la mayoría de su entorno y excava túneles entre las cuevas.</translation>
    </message>
    <message>
        <source>Wide rounded caverns with islands of rock, and no corridors but the tunnels.</source>
        <translation>Cavernas amplias y redondeadas con islas de roca, sin más pasillos que los túneles.</translation>
    </message>
    <message>
        <source>One pass over the tiles for each round of smoothing.</source>
        <translation>Una pasada por las casillas en cada ronda de suavizado.</translation>
    </message>
    <message>
        <source>Every free tile can be reached.</source>
        <translation>Se puede llegar a todas las casillas libres.</translation>
    </message>
    <message>
        <source>Rock at the start (%)</source>
        <translation>Roca inicial (%)</translation>
    </message>
    <message>
        <source>Rounds of smoothing</source>
        <translation>Rondas de suavizado</translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation>División recursiva</translation>
    </message>
    <message>
        <source>Cuts the empty grid in two by a wall with one gap, then does the same to each half.</source>
        <translation>Parte en dos la cuadrícula vacía con una pared con un hueco y luego hace lo mismo con cada mitad.</translation>
    </message>
    <message>
        <source>Long straight walls and boxes within boxes.</source>
        <translation>Paredes largas y rectas, y cajas dentro de cajas.</translation>
    </message>
    <message>
        <source>One step per piece of wall, which is about one per cell.</source>
        <translation>Un paso por tramo de pared, es decir, cerca de uno por celda.</translation>
    </message>
    <message>
        <source>Eller</source>
        <translation>Eller</translation>
    </message>
    <message>
        <source>Finishes one row at a time: joins neighbouring sets at random, and carries every set down to the next row.</source>
        <translation>Termina las filas de una en una: une conjuntos vecinos al azar y prolonga cada conjunto a la fila siguiente.</translation>
    </message>
    <message>
        <source>Slight. The last row has long corridors, since it must join whatever is left.</source>
        <translation>Leve. La última fila tiene pasillos largos, pues debe unir todo lo que queda.</translation>
    </message>
    <message>
        <source>One step per cell. Remembers only one row.</source>
        <translation>Un paso por celda. Solo recuerda una fila.</translation>
    </message>
    <message>
        <source>%1 works only on blocks</source>
        <translation>%1 solo funciona con bloques</translation>
    </message>
    <message>
        <source>%1 needs square cells in rows and columns</source>
        <translation>%1 necesita celdas cuadradas en filas y columnas</translation>
    </message>
    <message>
        <source>%1 needs a whole rectangle and cannot follow an outline</source>
        <translation>%1 necesita un rectángulo entero y no puede seguir un contorno</translation>
    </message>
    <message>
        <source>the outline is too thin for blocks, which need whole groups of 3 x 3 tiles</source>
        <translation>el contorno es demasiado fino para bloques, que necesitan grupos enteros de 3 x 3 casillas</translation>
    </message>
    <message>
        <source>there is no generator &quot;%1&quot;; choose from %2</source>
        <translation>no existe el generador «%1»; elija entre %2</translation>
    </message>
    <message>
        <source>braid must be a percentage from 0 to 100, not %1</source>
        <translation>el trenzado debe ser un porcentaje de 0 a 100, no %1</translation>
    </message>
    <message>
        <source>weave must be a percentage from 0 to 100, not %1</source>
        <translation>el entrelazado debe ser un porcentaje de 0 a 100, no %1</translation>
    </message>
    <message>
        <source>%1 cannot work around crossings, so it cannot weave</source>
        <translation>%1 no puede respetar los cruces, así que no puede entrelazar</translation>
    </message>
    <message>
        <source>Growing forest</source>
        <translation>Bosque creciente</translation>
    </message>
    <message>
        <source>Grows several trees at once until they meet, then opens just enough doors to join them.</source>
        <translation>Hace crecer varios árboles a la vez hasta que se tocan y luego abre las puertas justas para unirlos.</translation>
    </message>
    <message>
        <source>Districts parted by long walls, which the solution has to go round.</source>
        <translation>Distritos separados por paredes largas, que la solución tiene que rodear.</translation>
    </message>
    <message>
        <source>About two steps per cell.</source>
        <translation>Unos dos pasos por celda.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Árboles</translation>
    </message>
    <message>
        <source>Growth from the newest cell (%)</source>
        <translation>Desde la más nueva (%)</translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation>Árbol creciente</translation>
    </message>
    <message>
        <source>Keeps a list of active cells and carves from one of them, chosen by a policy.</source>
        <translation>Mantiene una lista de celdas activas y excava desde una de ellas, elegida según una regla.</translation>
    </message>
    <message>
        <source>The newest cell gives long corridors, a random one many dead ends, and the oldest straight spokes.</source>
        <translation>La celda más nueva da pasillos largos; una al azar, muchos callejones sin salida; y la más antigua, radios rectos.</translation>
    </message>
    <message>
        <source>Two steps per cell.</source>
        <translation>Dos pasos por celda.</translation>
    </message>
    <message>
        <source>Grow from</source>
        <translation>Crecer desde</translation>
    </message>
    <message>
        <source>Newest or random</source>
        <translation>La más nueva o al azar</translation>
    </message>
    <message>
        <source>Newest cell</source>
        <translation>La celda más nueva</translation>
    </message>
    <message>
        <source>Oldest cell</source>
        <translation>La celda más antigua</translation>
    </message>
    <message>
        <source>Random cell</source>
        <translation>Una celda al azar</translation>
    </message>
    <message>
        <source>Newest in the mix (%)</source>
        <translation>La más nueva (%)</translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation>Cazar y matar</translation>
    </message>
    <message>
        <source>Carves a random walk until it is stuck, then hunts row by row for a cell to set out from again.</source>
        <translation>Excava un paseo aleatorio hasta atascarse y luego busca, fila a fila, una celda desde la que seguir.</translation>
    </message>
    <message>
        <source>A little over one step per cell. The hunt does not rescan finished rows.</source>
        <translation>Algo más de un paso por celda. La búsqueda no repasa las filas terminadas.</translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation>Kruskal</translation>
    </message>
    <message>
        <source>Tries the walls in random order, and opens each one that parts two sets of cells.</source>
        <translation>Prueba las paredes en orden aleatorio y abre cada una que separa dos conjuntos de celdas.</translation>
    </message>
    <message>
        <source>Many short dead ends, evenly spread.</source>
        <translation>Muchos callejones sin salida cortos, repartidos por igual.</translation>
    </message>
    <message>
        <source>At most one step per wall. Keeps a list of all walls and a set for every cell.</source>
        <translation>Como mucho un paso por pared. Mantiene una lista de todas las paredes y un conjunto por celda.</translation>
    </message>
    <message>
        <source>North, west, east</source>
        <translation>Norte, oeste, este</translation>
    </message>
    <message>
        <source>Every cell opens north or west and sometimes east, by a hash of the seed and its position. On blocks it draws helper lines, raises the walls and erases the lines.</source>
        <translation>Cada celda se abre al norte o al oeste y a veces al este, según un hash de la semilla y su posición. Con bloques traza líneas auxiliares, levanta las paredes y borra las líneas.</translation>
    </message>
    <message>
        <source>The diagonal grain of a binary tree, with longer corridors from west to east.</source>
        <translation>La veta diagonal de un árbol binario, con pasillos más largos de oeste a este.</translation>
    </message>
    <message>
        <source>With east as an extra opening the maze is connected and has loops. With east instead, it splits into regions and may have no solution.</source>
        <translation>Con el este como abertura adicional, el laberinto es conexo y tiene bucles. Con el este como sustituto, se divide en regiones y puede no tener solución.</translation>
    </message>
    <message>
        <source>Chance of opening east (%)</source>
        <translation>Probabilidad del este (%)</translation>
    </message>
    <message>
        <source>East opening</source>
        <translation>Abertura al este</translation>
    </message>
    <message>
        <source>As well as north or west</source>
        <translation>Además de norte u oeste</translation>
    </message>
    <message>
        <source>Instead of north or west</source>
        <translation>En vez de norte u oeste</translation>
    </message>
    <message>
        <source>Origin shift</source>
        <translation>Origen móvil</translation>
    </message>
    <message>
        <source>Starts from a simple maze in which every cell points towards an origin. The origin wanders, opening one wall and shutting another, until it has been everywhere.</source>
        <translation>Parte de un laberinto sencillo en el que cada celda apunta hacia un origen. El origen deambula, abriendo una pared y cerrando otra, hasta haber pasado por todas partes.</translation>
    </message>
    <message>
        <source>None to speak of: nothing is left of the first maze.</source>
        <translation>Apenas ninguno: no queda nada del primer laberinto.</translation>
    </message>
    <message>
        <source>As slow as Aldous-Broder, since the origin finds the last cells only by chance.</source>
        <translation>Tan lento como Aldous-Broder, pues el origen solo encuentra las últimas celdas por azar.</translation>
    </message>
    <message>
        <source>Exactly one path between any two cells, after every step.</source>
        <translation>Exactamente un camino entre dos celdas cualesquiera, tras cada paso.</translation>
    </message>
    <message>
        <source>Prim</source>
        <translation>Prim</translation>
    </message>
    <message>
        <source>Gives every wall a random weight, and always grows through the lightest wall on the edge of the maze.</source>
        <translation>Da a cada pared un peso aleatorio y siempre crece por la pared más ligera del borde del laberinto.</translation>
    </message>
    <message>
        <source>Many short dead ends, the same texture as Kruskal&apos;s.</source>
        <translation>Muchos callejones sin salida cortos, la misma textura que Kruskal.</translation>
    </message>
    <message>
        <source>One step per cell. Keeps the walls of the frontier by weight.</source>
        <translation>Un paso por celda. Mantiene las paredes de la frontera ordenadas por peso.</translation>
    </message>
    <message>
        <source>Prim (random frontier)</source>
        <translation>Prim (frontera aleatoria)</translation>
    </message>
    <message>
        <source>Takes a random cell from those that touch the maze, and joins it to the maze.</source>
        <translation>Toma al azar una de las celdas que tocan el laberinto y la une a él.</translation>
    </message>
    <message>
        <source>Passages radiate from the first cell. Very many dead ends and a direct solution.</source>
        <translation>Los pasillos irradian de la primera celda. Muchísimos callejones sin salida y una solución directa.</translation>
    </message>
    <message>
        <source>One step per cell. Keeps only the frontier.</source>
        <translation>Un paso por celda. Solo guarda la frontera.</translation>
    </message>
    <message>
        <source>Rooms and corridors</source>
        <translation>Salas y pasillos</translation>
    </message>
    <message>
        <source>Scatters rectangular rooms, fills the space between them with corridors, and opens doors until all are joined.</source>
        <translation>Esparce salas rectangulares, llena de pasillos el espacio entre ellas y abre puertas hasta unirlo todo.</translation>
    </message>
    <message>
        <source>A dungeon: open rooms with few doors, among winding corridors.</source>
        <translation>Una mazmorra: salas abiertas con pocas puertas entre pasillos sinuosos.</translation>
    </message>
    <message>
        <source>Every cell can be reached. The only loops are inside the rooms.</source>
        <translation>Se puede llegar a todas las celdas. Solo hay bucles dentro de las salas.</translation>
    </message>
    <message>
        <source>Longest side of a room</source>
        <translation>Lado máximo de sala</translation>
    </message>
    <message>
        <source>Area to cover with rooms (%)</source>
        <translation>Área de las salas (%)</translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation>Sidewinder</translation>
    </message>
    <message>
        <source>Carves each row as runs to the east, and opens one cell of every run to the north.</source>
        <translation>Excava cada fila en tramos hacia el este y abre al norte una celda de cada tramo.</translation>
    </message>
    <message>
        <source>The top row is one corridor, and the way up to it never leads down.</source>
        <translation>La fila superior es un solo pasillo, y el camino hasta ella nunca baja.</translation>
    </message>
    <message>
        <source>One step per cell. Remembers only the current run.</source>
        <translation>Un paso por celda. Solo recuerda el tramo actual.</translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation>Wilson</translation>
    </message>
    <message>
        <source>Walks at random until it meets the maze, and then carves the walk without its loops.</source>
        <translation>Camina al azar hasta dar con el laberinto y luego excava el paseo sin sus bucles.</translation>
    </message>
    <message>
        <source>Slow to start, since the first walks have little to meet, then ever faster.</source>
        <translation>Lento al empezar, pues los primeros paseos tienen poco que encontrar, y luego cada vez más rápido.</translation>
    </message>
    <message>
        <source>a weave is limited to 1,000,000 cells</source>
        <translation>un entrelazado está limitado a 1 000 000 de celdas</translation>
    </message>
    <message>
        <source>there is no room for a crossing at %1,%2</source>
        <translation>no hay sitio para un cruce en %1,%2</translation>
    </message>
    <message>
        <source>a maze of %1 rings has no cells</source>
        <translation>un laberinto de %1 anillos no tiene celdas</translation>
    </message>
    <message>
        <source>%1 rings are past the limit of 1,000,000 cells for the %2 grid, which is %3 rings</source>
        <translation>%1 anillos superan el límite de 1 000 000 de celdas de la cuadrícula %2, que son %3 anillos</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexágono</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Polar</source>
        <translation>Polar</translation>
    </message>
    <message>
        <source>Octagon and square</source>
        <translation>Octógono y cuadrado</translation>
    </message>
    <message>
        <source>Cairo pentagon</source>
        <translation>Pentágono de El Cairo</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ladrillo</translation>
    </message>
    <message>
        <source>Voronoi</source>
        <translation>Voronói</translation>
    </message>
    <message>
        <source>there is no grid &quot;%1&quot;; choose from %2</source>
        <translation>no existe la cuadrícula «%1»; elija entre %2</translation>
    </message>
    <message>
        <source>a maze of %1 x %2 has no cells</source>
        <translation>un laberinto de %1 x %2 no tiene celdas</translation>
    </message>
    <message>
        <source>%1 x %2 is past the limit of %3 x %3 for the %4 grid</source>
        <translation>%1 x %2 supera el límite de %3 x %3 de la cuadrícula %4</translation>
    </message>
    <message>
        <source>%1 x %2 is past the limit of 1,000,000 cells for the %3 grid</source>
        <translation>%1 x %2 supera el límite de 1 000 000 de celdas de la cuadrícula %3</translation>
    </message>
    <message>
        <source>%1 x %2 is too small for level %3: the hardest maze found scores %4, which is level %5; use a larger size</source>
        <translation>%1 x %2 es demasiado pequeño para el nivel %3: el laberinto más difícil encontrado puntúa %4, que es el nivel %5; use un tamaño mayor</translation>
    </message>
    <message>
        <source>%1 x %2 is too large for level %3: the easiest maze found scores %4, which is level %5; use a smaller size</source>
        <translation>%1 x %2 es demasiado grande para el nivel %3: el laberinto más fácil encontrado puntúa %4, que es el nivel %5; use un tamaño menor</translation>
    </message>
    <message>
        <source>these blocks cannot become thin walls: tile %1,%2 is solid, but tiles with two odd coordinates become the cells; erase it</source>
        <translation>estos bloques no pueden convertirse en paredes finas: la casilla %1,%2 es maciza, pero las casillas con dos coordenadas impares pasan a ser las celdas; bórrela</translation>
    </message>
    <message>
        <source>these blocks cannot become thin walls: tile %1,%2 is free beside a wall, but tiles with two even coordinates become the corners; fill it</source>
        <translation>estos bloques no pueden convertirse en paredes finas: la casilla %1,%2 está libre junto a una pared, pero las casillas con dos coordenadas pares pasan a ser las esquinas; rellénela</translation>
    </message>
    <message>
        <source>these blocks cannot become thin walls: with an even size the last row or column must be border, but tile %1,%2 is free</source>
        <translation>estos bloques no pueden convertirse en paredes finas: con un tamaño par, la última fila o columna debe ser borde, pero la casilla %1,%2 está libre</translation>
    </message>
    <message>
        <source>blocks need at least 3 x 3 tiles to become thin walls</source>
        <translation>los bloques necesitan al menos 3 x 3 casillas para convertirse en paredes finas</translation>
    </message>
    <message>
        <source>only a square maze can become blocks</source>
        <translation>solo un laberinto de cuadrados puede convertirse en bloques</translation>
    </message>
    <message>
        <source>blocks cannot show the crossings of a weave</source>
        <translation>los bloques no pueden mostrar los cruces de un entrelazado</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Opposite sides</source>
        <translation>Lados opuestos</translation>
    </message>
    <message>
        <source>Longest path</source>
        <translation>Camino más largo</translation>
    </message>
    <message>
        <source>Edge to centre</source>
        <translation>Del borde al centro</translation>
    </message>
    <message>
        <source>this works only on the square grid and on blocks</source>
        <translation>esto solo funciona en la cuadrícula de cuadrados y con bloques</translation>
    </message>
    <message>
        <source>this cannot carry the crossings of a weave along</source>
        <translation>esto no puede trasladar los cruces de un entrelazado</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Visitadas</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Frontera</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Rastro</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Callejón</translation>
    </message>
    <message>
        <source>Black hole</source>
        <translation>Agujero negro</translation>
    </message>
    <message>
        <source>Visited from goal</source>
        <translation>Visitadas desde la meta</translation>
    </message>
    <message>
        <source>Goal&apos;s frontier</source>
        <translation>Frontera de la meta</translation>
    </message>
    <message>
        <source>Helper line</source>
        <translation>Línea auxiliar</translation>
    </message>
    <message>
        <source>Cells carved</source>
        <translation>Celdas excavadas</translation>
    </message>
    <message>
        <source>Stack depth</source>
        <translation>Altura de la pila</translation>
    </message>
    <message>
        <source>Peak frontier</source>
        <translation>Front. máx.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Conjuntos</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Walk length</source>
        <translation>Paseo</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Salas</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Black holes</source>
        <translation>Agujeros negros</translation>
    </message>
    <message>
        <source>the outline is empty: it covers no cell of the grid</source>
        <translation>el contorno está vacío: no cubre ninguna celda de la cuadrícula</translation>
    </message>
    <message>
        <source>the outline covers only one cell, and a maze needs at least two</source>
        <translation>el contorno cubre una sola celda, y un laberinto necesita al menos dos</translation>
    </message>
    <message>
        <source>this cell is outside the maze</source>
        <translation>esta celda está fuera del laberinto</translation>
    </message>
    <message>
        <source>a crossing cannot be right beside another</source>
        <translation>un cruce no puede estar justo al lado de otro</translation>
    </message>
    <message>
        <source>at this size nothing of the outline would be left</source>
        <translation>con este tamaño no quedaría nada del contorno</translation>
    </message>
    <message>
        <source>the picture for the outline is empty</source>
        <translation>la imagen del contorno está vacía</translation>
    </message>
    <message>
        <source>nothing of the picture is dark enough to show on this grid; use more cells, a bolder picture or another threshold</source>
        <translation>nada en la imagen es lo bastante oscuro para verse en esta cuadrícula; use más celdas, una imagen más gruesa u otro umbral</translation>
    </message>
    <message>
        <source>no installed font has the character &quot;%1&quot;</source>
        <translation>ninguna fuente instalada tiene el carácter «%1»</translation>
    </message>
    <message>
        <source>the text for the outline is empty</source>
        <translation>el texto del contorno está vacío</translation>
    </message>
    <message>
        <source>this font has no outlines for the text</source>
        <translation>esta fuente no tiene contornos para el texto</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Flor</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Abeto</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a page size; use a3, a4, a5, letter, legal, tabloid or a size such as 8.5x11in or 148x210mm</source>
        <translation>«%1» no es un tamaño de página; use a3, a4, a5, letter, legal, tabloid o un tamaño como 8.5x11in o 148x210mm</translation>
    </message>
    <message>
        <source>each side of a page must be from 20 mm to 5080 mm long</source>
        <translation>cada lado de una página debe medir de 20 mm a 5080 mm</translation>
    </message>
    <message>
        <source>the poster is past the limit of 1,000 pages; use fewer pages across</source>
        <translation>el póster supera el límite de 1000 páginas; use menos páginas a lo ancho</translation>
    </message>
    <message>
        <source>Row %1 of %2, column %3 of %4</source>
        <translation>Fila %1 de %2, columna %3 de %4</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Expands the cell with the least sum of the cost so far, g, and an estimate of the cost to come, h.</source>
        <translation>Expande la celda con la menor suma del coste acumulado, g, y una estimación del coste restante, h.</translation>
    </message>
    <message>
        <source>Leans towards the goal, and more so with a greater weight.</source>
        <translation>Se inclina hacia la meta, tanto más cuanto mayor es el peso.</translation>
    </message>
    <message>
        <source>Far fewer cells than Dijkstra in open space, and nearly as many in a winding maze.</source>
        <translation>Muchas menos celdas que Dijkstra en espacio abierto, y casi las mismas en un laberinto sinuoso.</translation>
    </message>
    <message>
        <source>Finds a cheapest path, unless the weight is above 1 or the heuristic overestimates on this grid.</source>
        <translation>Encuentra un camino de coste mínimo, salvo que el peso supere 1 o la heurística sobrestime en esta cuadrícula.</translation>
    </message>
    <message>
        <source>Weight of the estimate</source>
        <translation>Peso de h</translation>
    </message>
    <message>
        <source>A* from both ends</source>
        <translation>A* bidireccional</translation>
    </message>
    <message>
        <source>Runs A* from the start and from the goal by turns, and goes on after they meet until no cheaper path is possible.</source>
        <translation>Ejecuta A* por turnos desde el inicio y desde la meta, y sigue tras el encuentro hasta que no pueda haber un camino más barato.</translation>
    </message>
    <message>
        <source>Each search leans towards the other end.</source>
        <translation>Cada búsqueda se inclina hacia el otro extremo.</translation>
    </message>
    <message>
        <source>Sometimes fewer cells than A*, sometimes more. It stops early if either end is shut in.</source>
        <translation>A veces menos celdas que A*, a veces más. Se detiene pronto si algún extremo está encerrado.</translation>
    </message>
    <message>
        <source>Finds a cheapest path, unless the heuristic overestimates on this grid.</source>
        <translation>Encuentra un camino de coste mínimo, salvo que la heurística sobrestime en esta cuadrícula.</translation>
    </message>
    <message>
        <source>Flood fill from both ends</source>
        <translation>Inundación bidireccional</translation>
    </message>
    <message>
        <source>Floods from the start and from the goal by turns, a whole ring at a time, until the two meet.</source>
        <translation>Inunda por turnos desde el inicio y desde la meta, un anillo entero cada vez, hasta que ambos se encuentran.</translation>
    </message>
    <message>
        <source>None, and it ignores costs.</source>
        <translation>Ninguno, e ignora los costes.</translation>
    </message>
    <message>
        <source>Two small floods in place of one large one. It stops early if either end is shut in.</source>
        <translation>Dos inundaciones pequeñas en vez de una grande. Se detiene pronto si algún extremo está encerrado.</translation>
    </message>
    <message>
        <source>Finds a path with the fewest moves, if there is one.</source>
        <translation>Encuentra un camino con el mínimo de movimientos, si existe.</translation>
    </message>
    <message>
        <source>Flood fill (breadth first)</source>
        <translation>Inundación (en anchura)</translation>
    </message>
    <message>
        <source>Spreads from the start like water, one ring of cells at a time.</source>
        <translation>Se extiende desde el inicio como el agua, un anillo de celdas cada vez.</translation>
    </message>
    <message>
        <source>None: it does not know where the goal is, and it ignores costs.</source>
        <translation>Ninguno: no sabe dónde está la meta e ignora los costes.</translation>
    </message>
    <message>
        <source>Expands every cell that is nearer than the goal.</source>
        <translation>Expande todas las celdas más cercanas que la meta.</translation>
    </message>
    <message>
        <source>Dead-end filling</source>
        <translation>Relleno de callejones</translation>
    </message>
    <message>
        <source>Fills every dead end back to its junction, then floods what is left to pick a way through any loops and rooms.</source>
        <translation>Rellena cada callejón sin salida hasta su bifurcación y luego inunda lo que queda para elegir un camino por los bucles y las salas.</translation>
    </message>
    <message>
        <source>None. It sees the whole maze at once, and works in reading order.</source>
        <translation>Ninguno. Ve todo el laberinto a la vez y trabaja en orden de lectura.</translation>
    </message>
    <message>
        <source>Looks at every cell, however near the goal is.</source>
        <translation>Mira todas las celdas, por cerca que esté la meta.</translation>
    </message>
    <message>
        <source>Depth first</source>
        <translation>En profundidad</translation>
    </message>
    <message>
        <source>Follows one passage as far as it goes, and backs up to the last junction when it is stuck.</source>
        <translation>Sigue un pasillo hasta donde llega y retrocede a la última bifurcación cuando se atasca.</translation>
    </message>
    <message>
        <source>Tries a cell&apos;s sides clockwise, wherever the goal is.</source>
        <translation>Prueba los lados de una celda en sentido horario, esté donde esté la meta.</translation>
    </message>
    <message>
        <source>Anything from the length of the path to every cell, by luck.</source>
        <translation>Desde la longitud del camino hasta todas las celdas, según la suerte.</translation>
    </message>
    <message>
        <source>Finds a path if there is one, but it may be very long.</source>
        <translation>Encuentra un camino si existe, pero puede ser muy largo.</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Always expands the cell that is cheapest to reach from the start.</source>
        <translation>Siempre expande la celda a la que cuesta menos llegar desde el inicio.</translation>
    </message>
    <message>
        <source>Spreads slowly through mud and water. It does not know where the goal is.</source>
        <translation>Se extiende despacio por el barro y el agua. No sabe dónde está la meta.</translation>
    </message>
    <message>
        <source>Expands every cell that is cheaper to reach than the goal.</source>
        <translation>Expande todas las celdas a las que cuesta menos llegar que a la meta.</translation>
    </message>
    <message>
        <source>Finds a cheapest path, if there is one.</source>
        <translation>Encuentra un camino de coste mínimo, si existe.</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>Heurística</translation>
    </message>
    <message>
        <source>Best for the grid</source>
        <translation>Según la cuadrícula</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>Manhattan</translation>
    </message>
    <message>
        <source>Octile</source>
        <translation>Octil</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Línea recta</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>Chebyshov</translation>
    </message>
    <message>
        <source>it backed out to the start on every try (%1 in all)</source>
        <translation>retrocedió hasta el inicio en todos los intentos (%1 en total)</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Walks with no map, towards the goal where it can and never onto its own trail. A cell with no way on becomes a black hole. If it backs out entirely, it starts afresh with shuffled priorities.</source>
        <translation>Camina sin mapa, hacia la meta cuando puede y nunca sobre su propio rastro. Una celda sin salida se convierte en un agujero negro. Si retrocede del todo, empieza de nuevo con las prioridades barajadas.</translation>
    </message>
    <message>
        <source>Prefers the goal&apos;s direction: across first, then up or down.</source>
        <translation>Prefiere la dirección de la meta: primero en horizontal y luego arriba o abajo.</translation>
    </message>
    <message>
        <source>At most two moves per cell in each try.</source>
        <translation>Como mucho dos movimientos por celda en cada intento.</translation>
    </message>
    <message>
        <source>Reaches any goal that can be reached, but never concludes that there is no way. In the editor it keeps trying, and notices a wall that you open.</source>
        <translation>Llega a cualquier meta accesible, pero nunca concluye que no hay camino. En el editor sigue intentándolo y advierte si usted abre una pared.</translation>
    </message>
    <message>
        <source>Tries when nobody is watching</source>
        <translation>Intentos sin animación</translation>
    </message>
    <message>
        <source>Greedy best first</source>
        <translation>Búsqueda voraz</translation>
    </message>
    <message>
        <source>Always expands the cell that looks nearest to the goal.</source>
        <translation>Siempre expande la celda que parece más cercana a la meta.</translation>
    </message>
    <message>
        <source>Heads straight for the goal, through mud and into any pocket on the way.</source>
        <translation>Va directo a la meta, por el barro y metiéndose en cualquier recoveco.</translation>
    </message>
    <message>
        <source>Very few cells in the open, and many behind a wall that faces the goal.</source>
        <translation>Muy pocas celdas en espacio abierto, y muchas tras una pared que tapa la meta.</translation>
    </message>
    <message>
        <source>Finds a path if there is one, but often not the shortest.</source>
        <translation>Encuentra un camino si existe, pero a menudo no el más corto.</translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation>Puntos de salto</translation>
    </message>
    <message>
        <source>A* that leaps along straight lines, and stops only where the end of a wall makes a turn worth while.</source>
        <translation>Un A* que salta en línea recta y solo se detiene donde el final de una pared hace que valga la pena girar.</translation>
    </message>
    <message>
        <source>Of many equally short paths it follows just one, with few turns.</source>
        <translation>De muchos caminos igual de cortos sigue solo uno, con pocos giros.</translation>
    </message>
    <message>
        <source>Very few steps in open rooms, but each step scans whole lines of tiles.</source>
        <translation>Muy pocos pasos en salas abiertas, pero cada paso recorre líneas enteras de casillas.</translation>
    </message>
    <message>
        <source>Finds a shortest path, if there is one. Needs blocks with equal costs.</source>
        <translation>Encuentra un camino más corto, si existe. Necesita bloques con costes iguales.</translation>
    </message>
    <message>
        <source>Micromouse</source>
        <translation>Micromouse</translation>
    </message>
    <message>
        <source>Assumes that every wall that it has not seen is open, and runs the shortest route on that map. When a wall blocks the route, it floods the map again.</source>
        <translation>Supone abiertas todas las paredes que no ha visto y recorre la ruta más corta de ese mapa. Cuando una pared corta la ruta, vuelve a inundar el mapa.</translation>
    </message>
    <message>
        <source>Hopeful: it tries whatever might be a short cut.</source>
        <translation>Optimista: prueba todo lo que pueda ser un atajo.</translation>
    </message>
    <message>
        <source>One step per move, and a partial flood for each wall that surprises it.</source>
        <translation>Un paso por movimiento y una inundación parcial por cada pared inesperada.</translation>
    </message>
    <message>
        <source>Finds a path if there is one. A first run is not always the shortest.</source>
        <translation>Encuentra un camino si existe. El primer recorrido no siempre es el más corto.</translation>
    </message>
    <message>
        <source>it is circling: its course leads back to the same wall</source>
        <translation>da vueltas: su rumbo lo devuelve a la misma pared</translation>
    </message>
    <message>
        <source>it has been all round the outer wall, and no goal lies along it</source>
        <translation>ha recorrido toda la pared exterior y no hay ninguna meta junto a ella</translation>
    </message>
    <message>
        <source>Pledge</source>
        <translation>Pledge</translation>
    </message>
    <message>
        <source>Walks in one fixed direction. At an obstacle it follows the wall and counts its turns, and lets go when they add up to nothing.</source>
        <translation>Camina en una dirección fija. Ante un obstáculo sigue la pared y cuenta sus giros, y la suelta cuando suman cero.</translation>
    </message>
    <message>
        <source>Leaves islands behind and ends up on the outer wall.</source>
        <translation>Deja atrás las islas y acaba en la pared exterior.</translation>
    </message>
    <message>
        <source>A few steps per passage. It remembers one number.</source>
        <translation>Unos pocos pasos por pasillo. Recuerda un solo número.</translation>
    </message>
    <message>
        <source>Finds a goal on the outer wall, from anywhere. It may miss one in the interior, and then it gives up.</source>
        <translation>Encuentra una meta en la pared exterior desde cualquier sitio. Puede pasar por alto una del interior, y entonces se rinde.</translation>
    </message>
    <message numerus="yes">
        <source>it reached its limit of %n move(s)</source>
        <translation>
            <numerusform>alcanzó su límite de %n movimiento</numerusform>
            <numerusform>alcanzó su límite de %n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>Random mouse</source>
        <translation>Ratón aleatorio</translation>
    </message>
    <message>
        <source>Runs along the corridor, and takes a random way on at every junction.</source>
        <translation>Corre por el pasillo y toma un camino al azar en cada bifurcación.</translation>
    </message>
    <message>
        <source>None, and no memory: it visits the same places again and again.</source>
        <translation>Ninguno, y sin memoria: visita los mismos sitios una y otra vez.</translation>
    </message>
    <message>
        <source>Can take thousands of times more moves than the path has.</source>
        <translation>Puede necesitar miles de veces más movimientos de los que tiene el camino.</translation>
    </message>
    <message>
        <source>None. It gives up at its limit of moves.</source>
        <translation>Ninguna. Se rinde al llegar a su límite de movimientos.</translation>
    </message>
    <message>
        <source>Most moves</source>
        <translation>Máx. de movimientos</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Hallado</translation>
    </message>
    <message>
        <source>No path</source>
        <translation>Sin ruta</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Se rindió</translation>
    </message>
    <message>
        <source>%1 needs equal costs, and this maze has mud or water</source>
        <translation>%1 necesita costes iguales, y este laberinto tiene barro o agua</translation>
    </message>
    <message>
        <source>the maze has no start</source>
        <translation>el laberinto no tiene inicio</translation>
    </message>
    <message>
        <source>the maze has no goal</source>
        <translation>el laberinto no tiene meta</translation>
    </message>
    <message>
        <source>the start is inside a wall</source>
        <translation>el inicio está dentro de una pared</translation>
    </message>
    <message>
        <source>the goal is inside a wall</source>
        <translation>la meta está dentro de una pared</translation>
    </message>
    <message>
        <source>there is no solver &quot;%1&quot;; choose from %2</source>
        <translation>no existe el solucionador «%1»; elija entre %2</translation>
    </message>
    <message>
        <source>diagonal moves need a block maze</source>
        <translation>los movimientos diagonales necesitan un laberinto de bloques</translation>
    </message>
    <message>
        <source>no goal can be reached from the start</source>
        <translation>no se puede llegar a ninguna meta desde el inicio</translation>
    </message>
    <message>
        <source>Trémaux</source>
        <translation>Trémaux</translation>
    </message>
    <message>
        <source>Chalks every passage that it walks, prefers unmarked ones, and turns back on meeting its own marks.</source>
        <translation>Marca con tiza cada pasillo que recorre, prefiere los no marcados y da la vuelta al encontrar sus propias marcas.</translation>
    </message>
    <message>
        <source>None: it chooses among unmarked passages at random.</source>
        <translation>Ninguno: elige al azar entre los pasillos no marcados.</translation>
    </message>
    <message>
        <source>Walks each passage at most twice.</source>
        <translation>Recorre cada pasillo dos veces como mucho.</translation>
    </message>
    <message>
        <source>Finds a path if there is one, but not always the shortest.</source>
        <translation>Encuentra un camino si existe, pero no siempre el más corto.</translation>
    </message>
    <message>
        <source>Hand on the wall</source>
        <translation>Mano en la pared</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>it is circling: the wall that it follows does not lead to a goal</source>
        <translation>da vueltas: la pared que sigue no lleva a ninguna meta</translation>
    </message>
    <message>
        <source>Wall follower</source>
        <translation>Seguidor de paredes</translation>
    </message>
    <message>
        <source>Keeps one hand on the wall and walks.</source>
        <translation>Camina con una mano siempre en la pared.</translation>
    </message>
    <message>
        <source>Explores every branch on the side of its hand.</source>
        <translation>Explora todas las ramas del lado de su mano.</translation>
    </message>
    <message>
        <source>Walks each passage at most twice, and needs no memory.</source>
        <translation>Recorre cada pasillo dos veces como mucho y no necesita memoria.</translation>
    </message>
    <message>
        <source>Solves every perfect maze. With loops it may circle an island, and then it gives up.</source>
        <translation>Resuelve cualquier laberinto perfecto. Con bucles puede dar vueltas a una isla, y entonces se rinde.</translation>
    </message>
    <message>
        <source>the picture is too large for the clipboard; export it instead</source>
        <translation>la imagen es demasiado grande para el portapapeles; expórtela</translation>
    </message>
    <message>
        <source>Paint Mud</source>
        <translation>Pintar barro</translation>
    </message>
    <message>
        <source>Paint Water</source>
        <translation>Pintar agua</translation>
    </message>
    <message>
        <source>Dry Out</source>
        <translation>Secar</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Barro</translation>
    </message>
    <message>
        <source>Paint mud, which costs %1 to enter instead of 1. With Shift it dries out.</source>
        <translation>Pinte barro, donde entrar cuesta %1 en vez de 1. Con Mayús se seca.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Paint water, which costs %1 to enter instead of 1. With Shift it dries out.</source>
        <translation>Pinte agua, donde entrar cuesta %1 en vez de 1. Con Mayús se seca.</translation>
    </message>
    <message>
        <source>Remove Crossing</source>
        <translation>Quitar cruce</translation>
    </message>
    <message>
        <source>Add Crossing</source>
        <translation>Añadir cruce</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Cruce</translation>
    </message>
    <message>
        <source>Click a cell to make one passage run over another there, or to undo that.</source>
        <translation>Haga clic en una celda para que allí un pasillo pase sobre otro, o para deshacerlo.</translation>
    </message>
    <message>
        <source>Remove Goal</source>
        <translation>Quitar meta</translation>
    </message>
    <message>
        <source>Add Goal</source>
        <translation>Añadir meta</translation>
    </message>
    <message>
        <source>Move Goal</source>
        <translation>Mover la meta</translation>
    </message>
    <message>
        <source>Move Start</source>
        <translation>Mover el inicio</translation>
    </message>
    <message>
        <source>Start and Goal</source>
        <translation>Inicio y meta</translation>
    </message>
    <message>
        <source>One click sets the start and the next the goal. Shift+click adds or removes another goal.</source>
        <translation>Un clic pone el inicio y el siguiente, la meta. Mayús+clic añade o quita otra meta.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Drag over walls, blocks, mud and water to remove them.</source>
        <translation>Arrastre sobre paredes, bloques, barro y agua para quitarlos.</translation>
    </message>
    <message>
        <source>Remove Line</source>
        <translation>Quitar línea</translation>
    </message>
    <message>
        <source>Draw Line</source>
        <translation>Dibujar línea</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Drag, or click twice, to lay a straight run of walls or blocks. With Shift it removes them.</source>
        <translation>Arrastre o haga dos clics para trazar una línea de paredes o bloques. Con Mayús se quitan.</translation>
    </message>
    <message>
        <source>that would take out the whole maze; cut it apart with the outline brush first</source>
        <translation>eso quitaría todo el laberinto; divídalo primero con el pincel de contorno</translation>
    </message>
    <message>
        <source>Paint Outline</source>
        <translation>Pintar el contorno</translation>
    </message>
    <message>
        <source>Outline Brush</source>
        <translation>Pincel de contorno</translation>
    </message>
    <message>
        <source>Drag to take cells out of the maze. Start outside the outline to put them back.</source>
        <translation>Arrastre para quitar celdas del laberinto. Empiece fuera del contorno para reponerlas.</translation>
    </message>
    <message>
        <source>Outline Bucket</source>
        <translation>Bote de contorno</translation>
    </message>
    <message>
        <source>Click a piece of the maze to take it out, or a gap in the outline to fill it.</source>
        <translation>Haga clic en una pieza del laberinto para quitarla, o en un hueco del contorno para rellenarlo.</translation>
    </message>
    <message>
        <source>Remove Wall</source>
        <translation>Quitar pared</translation>
    </message>
    <message>
        <source>Add Wall</source>
        <translation>Añadir pared</translation>
    </message>
    <message>
        <source>Draw Walls</source>
        <translation>Dibujar paredes</translation>
    </message>
    <message>
        <source>Carve Passage</source>
        <translation>Excavar pasillo</translation>
    </message>
    <message>
        <source>Lay Blocks</source>
        <translation>Poner bloques</translation>
    </message>
    <message>
        <source>Remove Blocks</source>
        <translation>Quitar bloques</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Click a wall to toggle it. Drag along lines to draw, through cells to carve. Drag S or G to move it.</source>
        <translation>Un clic pone o quita una pared. Arrastre por líneas para dibujar, por celdas para excavar, o mueva S o G.</translation>
    </message>
    <message>
        <source>Play the Maze</source>
        <translation>Jugar al laberinto</translation>
    </message>
    <message>
        <source>Trace the maze with the mouse or the arrow keys. Esc starts again.</source>
        <translation>Recorra el laberinto con el ratón o las teclas de flecha. Esc empieza de nuevo.</translation>
    </message>
    <message>
        <source>Draw Room</source>
        <translation>Dibujar sala</translation>
    </message>
    <message>
        <source>Draw Rectangle</source>
        <translation>Dibujar rectángulo</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Drag, or click two corners, to wall in an area. With Shift it also clears the inside.</source>
        <translation>Arrastre o haga clic en dos esquinas para cercar un área. Con Mayús también se vacía.</translation>
    </message>
    <message>
        <source>Select a Rectangle</source>
        <translation>Seleccionar un rectángulo</translation>
    </message>
    <message>
        <source>Drag to select; Shift adds and Ctrl takes away. Drag a selection to move it, or right-click it for more.</source>
        <translation>Arrastre para seleccionar; Mayús añade y Ctrl quita. Arrastre la selección para moverla; clic derecho para más.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lazo</translation>
    </message>
    <message>
        <source>Draw around cells to select them; Shift adds and Ctrl takes away. Right-click the selection for more.</source>
        <translation>Rodee celdas para seleccionarlas; Mayús añade y Ctrl quita. Clic derecho en la selección para más.</translation>
    </message>
    <message>
        <source>Draw Solution</source>
        <translation>Dibujar la solución</translation>
    </message>
    <message>
        <source>Draw the Solution</source>
        <translation>Dibujar la solución</translation>
    </message>
    <message>
        <source>Drag from start to goal, then Generate. Move back to shorten the line, or press on it to go on from there.</source>
        <translation>Arrastre del inicio a la meta y pulse «Generar». Retroceda para acortar la línea, o púlsela para seguir desde ahí.</translation>
    </message>
    <message>
        <source>end the comparison first</source>
        <translation>primero termine la comparación</translation>
    </message>
    <message>
        <source>the maze is no longer in the book</source>
        <translation>el laberinto ya no está en el libro</translation>
    </message>
    <message>
        <source>the drawn solution does not fit the new size or outline; change that, or do without the drawn solution</source>
        <translation>la solución dibujada no cabe en el nuevo tamaño o contorno; cámbielo o prescinda de la solución dibujada</translation>
    </message>
    <message>
        <source>level and weave do not apply around a drawn solution or locked cells</source>
        <translation>el nivel y el entrelazado no se aplican en torno a una solución dibujada o a celdas bloqueadas</translation>
    </message>
    <message>
        <source>some locked cells lie outside the new maze and are left out</source>
        <translation>algunas celdas bloqueadas quedan fuera del nuevo laberinto y se omiten</translation>
    </message>
    <message>
        <source>another of the files would go to the same place</source>
        <translation>otro de los archivos iría al mismo lugar</translation>
    </message>
    <message>
        <source>level and weave do not apply to a hidden picture</source>
        <translation>el nivel y el entrelazado no se aplican a una imagen oculta</translation>
    </message>
    <message>
        <source>the picture takes the place of the drawn solution and locks</source>
        <translation>la imagen sustituye a la solución dibujada y a los bloqueos</translation>
    </message>
    <message>
        <source>%1 cannot make this maze, so applying it switches the generator to %2</source>
        <translation>%1 no puede hacer este laberinto, así que al aplicar el generador cambia a %2</translation>
    </message>
    <message>
        <source>the outline cuts off part of the drawn solution or the locked cells</source>
        <translation>el contorno corta parte de la solución dibujada o de las celdas bloqueadas</translation>
    </message>
    <message>
        <source>the drawn solution and locks cannot be kept on another kind of grid</source>
        <translation>la solución dibujada y los bloqueos no se pueden conservar en otro tipo de cuadrícula</translation>
    </message>
    <message>
        <source>Grand master</source>
        <translation>Gran maestro</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>with these ends the maze is of level %1 (%2), no longer %3 (%4)</source>
        <translation>con estos extremos el laberinto es de nivel %1 (%2), ya no %3 (%4)</translation>
    </message>
    <message>
        <source>both levels must be 0, or neither</source>
        <translation>ambos niveles deben ser 0, o ninguno</translation>
    </message>
    <message>
        <source>My First Mazes</source>
        <translation>Mis primeros laberintos</translation>
    </message>
    <message>
        <source>Mazes for Experts</source>
        <translation>Laberintos para expertos</translation>
    </message>
    <message>
        <source>For small children</source>
        <translation>Para niños pequeños</translation>
    </message>
    <message>
        <source>For experts</source>
        <translation>Para expertos</translation>
    </message>
    <message>
        <source>a room needs at least two cells each way; drag out a larger one</source>
        <translation>una sala necesita al menos dos celdas en cada sentido; trace una mayor</translation>
    </message>
    <message>
        <source>the room leaves no space for a maze; drag out a smaller one</source>
        <translation>la sala no deja espacio para un laberinto; trace una menor</translation>
    </message>
    <message>
        <source>the room would touch the crossing at %1,%2; remove that, or put the room elsewhere</source>
        <translation>la sala tocaría el cruce en %1,%2; quítelo o ponga la sala en otro lugar</translation>
    </message>
    <message>
        <source>the room would cut the maze into %1 parts; give it as many doors, or leave a way round it</source>
        <translation>la sala cortaría el laberinto en %1 partes; dele otras tantas puertas o deje un camino alrededor</translation>
    </message>
    <message>
        <source>the room has space for only %1 of its doors; ask for fewer, or drag out a larger one</source>
        <translation>en la sala solo caben %1 de sus puertas; pida menos o trace una mayor</translation>
    </message>
    <message>
        <source>a maze of over %1 cells is too large to craft, so this one is the backtracker&apos;s</source>
        <translation>un laberinto de más de %1 celdas es demasiado grande para elaborarlo, así que este es de vuelta atrás</translation>
    </message>
    <message>
        <source>crafting spends no more effort than on %1 cells, so this maze may have fewer forks or another length than was asked for</source>
        <translation>la elaboración no dedica más esfuerzo que a %1 celdas, así que este laberinto puede tener menos bifurcaciones u otra longitud de la pedida</translation>
    </message>
    <message>
        <source>Crafted</source>
        <translation>Elaborado</translation>
    </message>
    <message>
        <source>Starts from a backtracker&apos;s maze. Opens one wall and shuts another, over and over, and keeps the swaps that make a better puzzle.</source>
        <translation>Parte de un laberinto de vuelta atrás. Abre una pared y cierra otra, una y otra vez, y conserva los cambios que mejoran el pasatiempo.</translation>
    </message>
    <message>
        <source>Winding corridors, a solution that tours the page, and many wrong turns that do not end within sight.</source>
        <translation>Pasillos sinuosos, una solución que recorre la página y muchos desvíos falsos que no terminan a la vista.</translation>
    </message>
    <message>
        <source>Tries many swaps for each cell. On a huge grid it stops early.</source>
        <translation>Prueba muchos cambios por celda. En una cuadrícula enorme se detiene antes.</translation>
    </message>
    <message>
        <source>Exactly one path between any two cells, after every swap.</source>
        <translation>Exactamente un camino entre dos celdas cualesquiera, tras cada cambio.</translation>
    </message>
    <message>
        <source>Trickiness</source>
        <translation>Astucia</translation>
    </message>
    <message>
        <source>%1 has a texture of its own, and cannot follow a bias or a flow</source>
        <translation>%1 tiene su propia textura y no puede seguir un sesgo ni un flujo</translation>
    </message>
    <message>
        <source>In rings</source>
        <translation>En anillos</translation>
    </message>
    <message>
        <source>In rays</source>
        <translation>En rayos</translation>
    </message>
    <message>
        <source>In a spiral</source>
        <translation>En espiral</translation>
    </message>
    <message>
        <source>Along the outline</source>
        <translation>Según el contorno</translation>
    </message>
    <message>
        <source>a score must be from 0 to %1, not %2</source>
        <translation>una puntuación debe estar entre 0 y %1, no ser %2</translation>
    </message>
    <message>
        <source>%1 x %2 is too small for a score of %3: the hardest maze found scores %4; use a larger size</source>
        <translation>%1 x %2 es demasiado pequeño para %3 puntos: el laberinto más difícil hallado tiene %4; use un tamaño mayor</translation>
    </message>
    <message>
        <source>Random, far apart</source>
        <translation>Al azar, alejados</translation>
    </message>
    <message>
        <source>Erase Flow</source>
        <translation>Borrar flujo</translation>
    </message>
    <message>
        <source>Paint Flow</source>
        <translation>Pintar flujo</translation>
    </message>
    <message>
        <source>Flow Brush</source>
        <translation>Pincel de flujo</translation>
    </message>
    <message>
        <source>Paint the way that passages should run, then generate. Shift+click takes a stroke away.</source>
        <translation>Pinte cómo deben ir los pasillos y luego genere. Mayús+clic quita un trazo.</translation>
    </message>
    <message>
        <source>Building the room…</source>
        <translation>Construyendo la sala…</translation>
    </message>
    <message>
        <source>The maze was left as it was.</source>
        <translation>El laberinto quedó como estaba.</translation>
    </message>
    <message>
        <source>Add Room</source>
        <translation>Añadir sala</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>its open areas make this maze one of level %1; the crafted generator keeps to a level</source>
        <translation>sus zonas abiertas dejan este laberinto en el nivel %1; el generador Elaborado se ajusta a un nivel</translation>
    </message>
    <message>
        <source>Length, %</source>
        <translation>Longitud, %</translation>
    </message>
    <message>
        <source>a weave of over %1% leaves few walls to craft with, so this maze may have fewer forks</source>
        <translation>un entrelazado de más del %1% deja pocas paredes con las que trabajar, así que este laberinto puede tener menos bifurcaciones</translation>
    </message>
    <message>
        <source>Moving the opening…</source>
        <translation>Moviendo la abertura…</translation>
    </message>
    <message>
        <source>blocks cannot be cut to a curve; choose a grid with thin walls</source>
        <translation>los bloques no se pueden recortar a una curva; elija una cuadrícula de paredes finas</translation>
    </message>
    <message>
        <source>a fitted maze is limited to a grid of 250,000 cells</source>
        <translation>un laberinto ajustado está limitado a una cuadrícula de 250.000 celdas</translation>
    </message>
    <message>
        <source>at this size the picture has no room for a maze; use more cells, or a picture with larger areas</source>
        <translation>con este tamaño la imagen no deja sitio para un laberinto; use más celdas o una imagen con áreas mayores</translation>
    </message>
    <message>
        <source>the fitted cells are damaged</source>
        <translation>las celdas recortadas están dañadas</translation>
    </message>
    <message>
        <source>the outline is empty</source>
        <translation>el contorno está vacío</translation>
    </message>
    <message>
        <source>cells under 2 mm wide leave the walls little room to show the photograph; use fewer cells or a larger page</source>
        <translation>las celdas de menos de 2 mm dejan poco sitio a las paredes para mostrar la fotografía; use menos celdas o una página mayor</translation>
    </message>
    <message>
        <source>the picture has too much fine detail; use a simpler drawing, or make a photograph maze of it</source>
        <translation>la imagen tiene demasiado detalle; use un dibujo más sencillo o haga con ella un laberinto fotográfico</translation>
    </message>
    <message>
        <source>the picture shows no shape; use a bolder picture or another threshold</source>
        <translation>la imagen no muestra ninguna forma; use una imagen más marcada u otro umbral</translation>
    </message>
    <message>
        <source>the picture shows no lines; use a bolder drawing or a higher threshold</source>
        <translation>la imagen no muestra líneas; use un dibujo más marcado o un umbral más alto</translation>
    </message>
    <message>
        <source>the drawing&apos;s lines enclose no area large enough for a maze; close the gaps in its outer line, or use a drawing with larger areas</source>
        <translation>las líneas del dibujo no encierran ningún área lo bastante grande para un laberinto; cierre los huecos de su línea exterior o use un dibujo con áreas mayores</translation>
    </message>
    <message>
        <source>there is no region with room for a maze at %1,%2</source>
        <translation>en %1,%2 no hay ninguna región con sitio para un laberinto</translation>
    </message>
    <message>
        <source>the maze needs at least one region of the drawing</source>
        <translation>el laberinto necesita al menos una región del dibujo</translation>
    </message>
    <message>
        <source>%1 uses SVG features that are not drawn (%2), so it may look different here; if it does, save it as PNG</source>
        <translation>%1 usa funciones de SVG que no se dibujan (%2), así que aquí puede verse distinto; en ese caso, guárdelo como PNG</translation>
    </message>
    <message>
        <source>passages can cross only in cells with thin walls and four sides or more</source>
        <translation>los pasillos solo se cruzan en celdas de paredes finas con cuatro lados o más</translation>
    </message>
    <message>
        <source>a crossing needs a cell on each of its sides</source>
        <translation>un cruce necesita una celda en cada uno de sus lados</translation>
    </message>
    <message>
        <source>two passages cannot run straight through a cell of this shape</source>
        <translation>dos pasillos no pueden atravesar en línea recta una celda de esta forma</translation>
    </message>
    <message>
        <source>cells that are cut to a shape cannot be added or taken away; generate a new maze at that size</source>
        <translation>las celdas recortadas no se pueden añadir ni quitar; genere un laberinto nuevo de ese tamaño</translation>
    </message>
    <message>
        <source>choose a photograph, or drop one here</source>
        <translation>elija una fotografía o suelte una aquí</translation>
    </message>
    <message>
        <source>a photograph needs a grid with thin walls</source>
        <translation>una fotografía necesita una cuadrícula de paredes finas</translation>
    </message>
    <message>
        <source>choose a picture or an SVG, or drop one here</source>
        <translation>elija una imagen o un SVG, o suelte uno aquí</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Sangrado</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>two levels</comment>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>the barcode will cover a text or the maze; move that</source>
        <translation>el código de barras tapará un texto o el laberinto; muévalo</translation>
    </message>
    <message>
        <source>a book of under 79 pages can have no text on its spine</source>
        <translation>un libro de menos de 79 páginas no puede llevar texto en el lomo</translation>
    </message>
    <message>
        <source>a text is too near a fold; move it, or make its box smaller</source>
        <translation>un texto está demasiado cerca de un pliegue; muévalo o reduzca su caja</translation>
    </message>
    <message>
        <source>Find the way in and the way out.

Follow the path with your finger first, and then with a pencil.

Never cross a line. At a dead end, go back and try another way.

The solutions are at the back.</source>
        <translation>Busca la entrada y la salida.

Sigue el camino primero con el dedo y luego con un lápiz.

No cruces nunca una línea. Si no hay salida, vuelve atrás y prueba otro camino.

Las soluciones están al final.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>This book belongs to</source>
        <translation>Este libro es de</translation>
    </message>
    <message>
        <source>New Part</source>
        <translation>Nueva parte</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>has found the way through every maze in this book.</source>
        <translation>ha encontrado el camino en todos los laberintos de este libro.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Section opener</source>
        <translation>Portadilla</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Diploma</translation>
    </message>
    <message>
        <source>Blank page</source>
        <translation>Página en blanco</translation>
    </message>
    <message>
        <source>the printer trims pages to 4 to 8.5 in wide and 6 to 11.69 in high, and these are %1 x %2 in</source>
        <translation>la imprenta corta páginas de 4 a 8,5 pulgadas de ancho y de 6 a 11,69 de alto, y estas miden %1 x %2 pulgadas</translation>
    </message>
    <message>
        <source>maze %1 has too few cells to show its photograph; give it a size such as 60x75</source>
        <translation>el laberinto %1 tiene muy pocas celdas para mostrar su fotografía; dele un tamaño como 60x75</translation>
    </message>
    <message>
        <source>cover: %1</source>
        <translation>cubierta: %1</translation>
    </message>
    <message>
        <source>something runs off the edge of the page; turn on bleed, or move it in</source>
        <translation>algo se sale del borde de la página; active el sangrado o muévalo hacia dentro</translation>
    </message>
    <message>
        <source>From the garden to outer space, friendly faces need your help to find the way. Big, clear mazes for ages 4 to 8, each a little harder than the last, with all the solutions at the back.</source>
        <translation>Del jardín al espacio, unas caras amigas necesitan tu ayuda para encontrar el camino. Laberintos grandes y claros para niños de 4 a 8 años, cada uno un poco más difícil, con todas las soluciones al final.</translation>
    </message>
    <message>
        <source>Long wrong turns and no short cuts. The mazes rise from hard to harder still, on three kinds of grid, with all the solutions at the back.</source>
        <translation>Largos desvíos y ningún atajo. Los laberintos van de difíciles a más difíciles aún, en tres tipos de cuadrícula, con todas las soluciones al final.</translation>
    </message>
    <message>
        <source>Any</source>
        <comment>paper</comment>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>White, black ink</source>
        <translation>Blanco, tinta negra</translation>
    </message>
    <message>
        <source>Cream, black ink</source>
        <translation>Crema, tinta negra</translation>
    </message>
    <message>
        <source>White, colour ink</source>
        <translation>Blanco, a color</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Portada</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>of a cover</comment>
        <translation>Contraportada</translation>
    </message>
    <message>
        <source>Barcode</source>
        <translation>Código de barras</translation>
    </message>
    <message>
        <source>the book has several puzzles a page, so it prints the maze without this page</source>
        <translation>el libro tiene varios laberintos por página, así que imprime este sin esta página</translation>
    </message>
    <message>
        <source>START</source>
        <translation>SALIDA</translation>
    </message>
    <message>
        <source>FINISH</source>
        <translation>META</translation>
    </message>
    <message>
        <source>%1 percent of the area is too narrow for passages at this size, or out of reach; more cells would fill more of it</source>
        <translation>el %1 por ciento del área es demasiado estrecho para pasillos a este tamaño, o inalcanzable; con más celdas se llenaría más</translation>
    </message>
    <message>
        <source>the maze fills only %1 percent of the drawing; take in more regions, or close its outer line</source>
        <translation>el laberinto solo llena el %1 por ciento del dibujo; incluya más zonas o cierre su línea exterior</translation>
    </message>
    <message>
        <source>only a frame may have no height</source>
        <translation>solo un marco puede carecer de altura</translation>
    </message>
    <message>
        <source>expected a PNG, a JPEG, or an SVG of plain shapes</source>
        <translation>se esperaba un PNG, un JPEG o un SVG de formas simples</translation>
    </message>
    <message>
        <source>there is no picture of this name</source>
        <translation>no hay ninguna imagen con este nombre</translation>
    </message>
    <message>
        <source>a page is limited to 500 items</source>
        <translation>una página está limitada a 500 elementos</translation>
    </message>
    <message>
        <source>this page needs exactly one maze</source>
        <translation>esta página necesita exactamente un laberinto</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language, as themes name it</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>a theme needs at least one page</source>
        <translation>un tema necesita al menos una página</translation>
    </message>
    <message>
        <source>this is not a Mazewright theme</source>
        <translation>esto no es un tema de Mazewright</translation>
    </message>
    <message>
        <source>the text &quot;%1&quot;</source>
        <translation>el texto «%1»</translation>
    </message>
    <message>
        <source>the maze</source>
        <translation>el laberinto</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>una imagen</translation>
    </message>
    <message>
        <source>a frame</source>
        <translation>un marco</translation>
    </message>
    <message>
        <source>a picture prints at %1 dpi, under %2; make it smaller, or use one with more pixels</source>
        <translation>una imagen se imprime a %1 ppp, menos de %2; redúzcala o use una con más píxeles</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is only %2 pt; make it larger</source>
        <translation>«%1» solo mide %2 pt; agrándelo</translation>
    </message>
    <message>
        <source>%1 is too near the edge, and may be cut off; move it in</source>
        <translation>%1 está demasiado cerca del borde y podría cortarse; muévalo hacia dentro</translation>
    </message>
    <message>
        <source>%1 lies over walls of the maze; move it, or clear a room for it</source>
        <translation>%1 tapa paredes del laberinto; muévalo o despeje una sala</translation>
    </message>
    <message>
        <source>the walls print only %1 pt thick, and may not show; use thicker walls, fewer cells or a larger page</source>
        <translation>las paredes se imprimen con solo %1 pt de grosor y quizá no se vean; use paredes más gruesas, menos celdas o una página mayor</translation>
    </message>
    <message>
        <source>Plain</source>
        <comment>paths</comment>
        <translation>Sencillos</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Carretera</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Río</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Seto</translation>
    </message>
    <message>
        <source>Stone wall</source>
        <translation>Muro de piedra</translation>
    </message>
    <message>
        <source>printing needs the program lp, from the package cups-client</source>
        <translation>para imprimir hace falta el programa lp, del paquete cups-client</translation>
    </message>
    <message>
        <source>the printer refused the job: %1</source>
        <translation>la impresora rechazó el trabajo: %1</translation>
    </message>
    <message>
        <source>maze %1: %2</source>
        <translation>laberinto %1: %2</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>Piso %1</translation>
    </message>
    <message>
        <source>Only one start leads to the goal. Which is it?</source>
        <translation>Solo una entrada lleva a la meta. ¿Cuál es?</translation>
    </message>
    <message>
        <source>Fetch a key to pass the door with its number.</source>
        <translation>Busca una llave para cruzar la puerta con su número.</translation>
    </message>
    <message>
        <source>Visit the diamonds in order before you leave.</source>
        <translation>Visita los rombos en orden antes de salir.</translation>
    </message>
    <message>
        <source>Never go against an arrow.</source>
        <translation>No vayas nunca contra una flecha.</translation>
    </message>
    <message>
        <source>Stairs lead up or down to the same letter.</source>
        <translation>Las escaleras suben o bajan a la misma letra.</translation>
    </message>
    <message>
        <source>You may jump between portals with the same letter.</source>
        <translation>Puedes saltar entre portales con la misma letra.</translation>
    </message>
    <message>
        <source>At each question, go on through the right answer.</source>
        <translation>En cada pregunta, sigue por la respuesta correcta.</translation>
    </message>
    <message>
        <source>The letters on the right way spell a message.</source>
        <translation>Las letras del camino correcto forman un mensaje.</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>unas comillas no se cierran nunca</translation>
    </message>
    <message>
        <source>the %1 format leaves out the rules, and has only the walls</source>
        <translation>el formato %1 omite las reglas y solo tiene las paredes</translation>
    </message>
    <message>
        <source>a picture of only the walls leaves out the rules</source>
        <translation>una imagen de solo las paredes omite las reglas</translation>
    </message>
    <message>
        <source>this list is limited to 1,000 items</source>
        <translation>esta lista está limitada a 1000 elementos</translation>
    </message>
    <message>
        <source>these cells are no neighbours</source>
        <translation>estas celdas no son vecinas</translation>
    </message>
    <message>
        <source>a question or an answer is limited to 200 characters</source>
        <translation>una pregunta o respuesta está limitada a 200 caracteres</translation>
    </message>
    <message>
        <source>the first column has no question</source>
        <translation>la primera columna no tiene pregunta</translation>
    </message>
    <message>
        <source>the question has no right answer; put it in the second column, or after a comma</source>
        <translation>la pregunta no tiene respuesta correcta; póngala en la segunda columna o tras una coma</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is both the right answer and a wrong one</source>
        <translation>«%1» es a la vez la respuesta correcta y una incorrecta</translation>
    </message>
    <message>
        <source>a list of questions is limited to 1 MB</source>
        <translation>una lista de preguntas está limitada a 1 MB</translation>
    </message>
    <message>
        <source>this is a spreadsheet&apos;s own file; save it as CSV</source>
        <translation>este es un archivo de hoja de cálculo; guárdelo como CSV</translation>
    </message>
    <message>
        <source>a list is limited to 200 questions</source>
        <translation>una lista está limitada a 200 preguntas</translation>
    </message>
    <message>
        <source>there are no questions in it</source>
        <translation>no contiene preguntas</translation>
    </message>
    <message>
        <source>it cannot hold floors</source>
        <translation>no puede contener pisos</translation>
    </message>
    <message>
        <source>floors need a grid with thin walls</source>
        <translation>los pisos necesitan una cuadrícula de paredes finas</translation>
    </message>
    <message>
        <source>all floors together are limited to 1,000,000 cells</source>
        <translation>todos los pisos juntos están limitados a 1 000 000 de celdas</translation>
    </message>
    <message>
        <source>floors cannot have an outline</source>
        <translation>los pisos no pueden tener contorno</translation>
    </message>
    <message>
        <source>with these rules the nearest maze found is of level %1</source>
        <translation>con estas reglas, el laberinto más cercano encontrado es de nivel %1</translation>
    </message>
    <message>
        <source>rules start from a maze with no loops; do without braid, and use a generator of perfect mazes</source>
        <translation>las reglas parten de un laberinto sin bucles; prescinda del trenzado y use un generador de laberintos perfectos</translation>
    </message>
    <message>
        <source>a maze with no walls cannot be woven</source>
        <translation>un laberinto sin paredes no puede entrelazarse</translation>
    </message>
    <message>
        <source>only keys, checkpoints, a message or a trail with walls can go around a drawn solution, a room or locks</source>
        <translation>alrededor de una solución dibujada, una sala o bloqueos solo caben llaves, controles, un mensaje o una senda con paredes</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sin llaves</translation>
    </message>
    <message>
        <source>Keys %1</source>
        <translation>Llaves %1</translation>
    </message>
    <message>
        <source>Checkpoints %1 of %2</source>
        <translation>Controles %1 de %2</translation>
    </message>
    <message>
        <source>these cells, keys and checkpoints make %1 search states, past the limit of 20,000,000; use fewer of any</source>
        <translation>estas celdas, llaves y controles dan %1 estados de búsqueda, más del límite de 20 000 000; use menos</translation>
    </message>
    <message>
        <source>rules need a grid with thin walls</source>
        <translation>las reglas necesitan una cuadrícula de paredes finas</translation>
    </message>
    <message>
        <source>a maze is limited to 20 checkpoints, 40 stairs and portals, and 9 starts</source>
        <translation>un laberinto está limitado a 20 controles, 40 escaleras y portales y 9 entradas</translation>
    </message>
    <message>
        <source>a cell can have only one stair or portal</source>
        <translation>una celda solo puede tener una escalera o un portal</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2</source>
        <translation>«%1» no es uno de %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a whole number from %2 to %3</source>
        <translation>«%1» necesita un número entero de %2 a %3</translation>
    </message>
    <message>
        <source>Step only on multiples of %1.</source>
        <translation>Pisa solo múltiplos de %1.</translation>
    </message>
    <message>
        <source>Count your way through: %1, %2, %3 and so on.</source>
        <translation>Avanza contando: %1, %2, %3 y así sucesivamente.</translation>
    </message>
    <message>
        <source>Step only on even numbers.</source>
        <translation>Pisa solo números pares.</translation>
    </message>
    <message>
        <source>Step only on odd numbers.</source>
        <translation>Pisa solo números impares.</translation>
    </message>
    <message>
        <source>Follow the alphabet. After Z comes A again.</source>
        <translation>Sigue el alfabeto, sin la Ñ. Tras la Z viene otra vez la A.</translation>
    </message>
    <message>
        <source>the texts in the cells fit only at %1 pt; use fewer cells, shorter texts or a larger maze</source>
        <translation>los textos solo caben en las celdas a %1 pt; use menos celdas, textos más cortos o un laberinto mayor</translation>
    </message>
    <message>
        <source>the legend under the maze is only %1 pt; make the maze larger</source>
        <translation>la leyenda bajo el laberinto solo mide %1 pt; agrande el laberinto</translation>
    </message>
    <message>
        <source>a picture lies over %1; move one of them</source>
        <translation>una imagen tapa %1; mueva uno de los dos</translation>
    </message>
    <message>
        <source>the passages are under 2 mm wide, too narrow for a pencil; use fewer cells, or give the maze more room</source>
        <translation>los pasillos miden menos de 2 mm, demasiado poco para un lápiz; use menos celdas o dé más espacio al laberinto</translation>
    </message>
    <message>
        <source>blocks cannot hold floors or rules</source>
        <translation>los bloques no pueden contener pisos ni reglas</translation>
    </message>
    <message>
        <source>there are too few dead ends for %1 keys; use more cells or fewer keys</source>
        <translation>hay muy pocos callejones para %1 llaves; use más celdas o menos llaves</translation>
    </message>
    <message>
        <source>there are too few dead ends for %1 checkpoints; use more cells or fewer checkpoints</source>
        <translation>hay muy pocos callejones para %1 controles; use más celdas o menos controles</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Llaves</translation>
    </message>
    <message>
        <source>So many doors on the solution, each with a key to fetch.</source>
        <translation>Tantas puertas en la solución, cada una con una llave que buscar.</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>So many stops to visit in order.</source>
        <translation>Tantas paradas que visitar en orden.</translation>
    </message>
    <message>
        <source>the floors are too small for their stairs; use more cells</source>
        <translation>los pisos son demasiado pequeños para sus escaleras; use más celdas</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Pisos</translation>
    </message>
    <message>
        <source>So many floors of this size, joined by stairs.</source>
        <translation>Tantos pisos de este tamaño, unidos por escaleras.</translation>
    </message>
    <message>
        <source>at this size there is no room for these rules; use more cells or fewer rules</source>
        <translation>a este tamaño no caben estas reglas; use más celdas o menos reglas</translation>
    </message>
    <message>
        <source>several starts cannot be combined with floors</source>
        <translation>varias entradas no pueden combinarse con pisos</translation>
    </message>
    <message>
        <source>a message is limited to 500 letters</source>
        <translation>un mensaje está limitado a 500 letras</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be combined, since the cells have no room for both</source>
        <translation>%1 y %2 no pueden combinarse, pues las celdas no tienen sitio para ambos</translation>
    </message>
    <message>
        <source>these rules need at least %1 cells, and the maze has %2; use more cells or fewer rules</source>
        <translation>estas reglas necesitan al menos %1 celdas y el laberinto tiene %2; use más celdas o menos reglas</translation>
    </message>
    <message>
        <source>a message of %1 letters needs at least %2 cells here, and the maze has %3; use more cells or a shorter message</source>
        <translation>un mensaje de %1 letras necesita aquí al menos %2 celdas y el laberinto tiene %3; use más celdas o un mensaje más corto</translation>
    </message>
    <message>
        <source>trails and questions are limited to 2,500 cells</source>
        <translation>las sendas y las preguntas están limitadas a 2500 celdas</translation>
    </message>
    <message>
        <source>rules are made for at most 1,000,000 cells</source>
        <translation>las reglas se crean para 1 000 000 de celdas como máximo</translation>
    </message>
    <message>
        <source>no solution was found that is long enough for %1 letters; use more cells or a shorter message</source>
        <translation>no se encontró una solución lo bastante larga para %1 letras; use más celdas o un mensaje más corto</translation>
    </message>
    <message>
        <source>Secret message</source>
        <translation>Mensaje secreto</translation>
    </message>
    <message>
        <source>there is no room for %1 arrows; use more cells or fewer arrows</source>
        <translation>no caben %1 flechas; use más celdas o menos flechas</translation>
    </message>
    <message>
        <source>One-way arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>So many arrows that cannot be walked backwards.</source>
        <translation>Tantas flechas que no pueden recorrerse al revés.</translation>
    </message>
    <message>
        <source>there is no room for so many portals; use more cells or fewer portals</source>
        <translation>no caben tantos portales; use más celdas o menos portales</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portales</translation>
    </message>
    <message>
        <source>So many pairs of portals.</source>
        <translation>Tantos pares de portales.</translation>
    </message>
    <message>
        <source>the forks of this maze leave no room for their answers; use another size or grid</source>
        <translation>las bifurcaciones de este laberinto no dejan sitio para sus respuestas; use otro tamaño u otra cuadrícula</translation>
    </message>
    <message>
        <source>the solution passes %1 of the %2 questions; a larger maze would hold more</source>
        <translation>la solución pasa por %1 de las %2 preguntas; un laberinto mayor contendría más</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>the question &quot;%1&quot; needs a wrong answer</source>
        <translation>la pregunta «%1» necesita una respuesta incorrecta</translation>
    </message>
    <message>
        <source>something is there already; remove that first</source>
        <translation>ya hay algo ahí; quítelo primero</translation>
    </message>
    <message>
        <source>the start or a goal is there</source>
        <translation>ahí está el inicio o una meta</translation>
    </message>
    <message>
        <source>a stair leads to another floor; set Floors and generate, or use a portal</source>
        <translation>una escalera lleva a otro piso; ajuste Pisos y genere, o use un portal</translation>
    </message>
    <message>
        <source>the two ends of a portal cannot touch</source>
        <translation>los dos extremos de un portal no pueden tocarse</translation>
    </message>
    <message>
        <source>a maze is limited to 12 keys and their doors</source>
        <translation>un laberinto está limitado a 12 llaves y sus puertas</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>One-way arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Stair</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>False start</source>
        <translation>Entrada falsa</translation>
    </message>
    <message>
        <source>type the text in the Rules tab first</source>
        <translation>escriba primero el texto en la pestaña Reglas</translation>
    </message>
    <message>
        <source>Door %1 stands in a shut wall</source>
        <translation>La puerta %1 está en una pared cerrada</translation>
    </message>
    <message>
        <source>Door %1 has no key</source>
        <translation>La puerta %1 no tiene llave</translation>
    </message>
    <message>
        <source>The arrow at %1,%2 stands in a shut wall</source>
        <translation>La flecha de %1,%2 está en una pared cerrada</translation>
    </message>
    <message>
        <source>Key %1 lies behind its own door</source>
        <translation>La llave %1 está tras su propia puerta</translation>
    </message>
    <message>
        <source>Key %1 cannot be reached</source>
        <translation>No se puede llegar a la llave %1</translation>
    </message>
    <message>
        <source>Key %1 is not needed</source>
        <translation>La llave %1 no hace falta</translation>
    </message>
    <message>
        <source>Checkpoint %1 cannot be reached in its turn</source>
        <translation>No se puede llegar al control %1 en su turno</translation>
    </message>
    <message>
        <source>The arrows bar every way to the goal</source>
        <translation>Las flechas cierran todos los caminos a la meta</translation>
    </message>
    <message>
        <source>The trail breaks off at %1,%2</source>
        <translation>La senda se corta en %1,%2</translation>
    </message>
    <message>
        <source>Start %1 leads to the goal too</source>
        <translation>La entrada %1 también lleva a la meta</translation>
    </message>
    <message>
        <source>The right answer at %1,%2 leads away from the goal</source>
        <translation>La respuesta correcta de %1,%2 aleja de la meta</translation>
    </message>
    <message>
        <source>The solution spells &quot;%1&quot;, not the message</source>
        <translation>La solución forma «%1», no el mensaje</translation>
    </message>
    <message>
        <source>the border has no room for so many starts; use more cells or fewer starts</source>
        <translation>en el borde no caben tantas entradas; use más celdas o menos entradas</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>So many entrances, of which one leads to the goal.</source>
        <translation>Tantas entradas, de las que una lleva a la meta.</translation>
    </message>
    <message>
        <source>Trail of values</source>
        <translation>Senda de valores</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Llaves</translation>
    </message>
    <message>
        <source>%1 knows only walls, and this maze has keys, checkpoints, arrows, stairs, portals or a trail</source>
        <translation>%1 solo conoce paredes, y este laberinto tiene llaves, controles, flechas, escaleras, portales o una senda</translation>
    </message>
    <message>
        <source>Remove Rule</source>
        <translation>Quitar la regla</translation>
    </message>
    <message>
        <source>Move Rule</source>
        <translation>Mover la regla</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Cambiar la regla</translation>
    </message>
    <message>
        <source>Place Rule</source>
        <translation>Colocar la regla</translation>
    </message>
    <message>
        <source>Keys, Doors and Texts</source>
        <translation>Llaves, puertas y textos</translation>
    </message>
    <message>
        <source>Click to place what the Rules tab says. Drag a piece to move it, click it to turn or renumber it, and Shift+click to remove it.</source>
        <translation>Un clic coloca lo que indica la pestaña Reglas. Arrastre una pieza para moverla, haga clic para girarla o renumerarla y Mayús+clic para quitarla.</translation>
    </message>
    <message>
        <source>Cross the sides of cells, never their corners.</source>
        <translation>Cruza por los lados de las celdas, nunca por sus esquinas.</translation>
    </message>
    <message>
        <source>two views have this number</source>
        <translation>dos vistas tienen este número</translation>
    </message>
    <message>
        <source>a comparison needs a view</source>
        <translation>una comparación necesita una vista</translation>
    </message>
    <message>
        <source>a caption is limited to %1 characters</source>
        <translation>un rótulo está limitado a %1 caracteres</translation>
    </message>
    <message>
        <source>expected a text of 1 to 1,000 characters</source>
        <translation>se esperaba un texto de 1 a 1000 caracteres</translation>
    </message>
    <message>
        <source>start at any cell</source>
        <translation>empieza en cualquier celda</translation>
    </message>
    <message>
        <source>until every cell is in the maze:</source>
        <translation>hasta que toda celda esté en el laberinto:</translation>
    </message>
    <message>
        <source>move to a random neighbour</source>
        <translation>ve a una vecina al azar</translation>
    </message>
    <message>
        <source>if it is new, open the wall behind</source>
        <translation>si es nueva, abre la pared de atrás</translation>
    </message>
    <message>
        <source>put a cell on the stack</source>
        <translation>pon una celda en la pila</translation>
    </message>
    <message>
        <source>while the stack has a cell on top:</source>
        <translation>mientras haya una celda en la cima de la pila:</translation>
    </message>
    <message>
        <source>carve into a random new neighbour, push it</source>
        <translation>excava hacia una vecina nueva al azar y apílala</translation>
    </message>
    <message>
        <source>if there is none, pop the cell</source>
        <translation>si no hay ninguna, desapila la celda</translation>
    </message>
    <message>
        <source>for each cell, row by row:</source>
        <translation>para cada celda, fila por fila:</translation>
    </message>
    <message>
        <source>open north or west, by the toss of a coin</source>
        <translation>abre al norte o al oeste, a cara o cruz</translation>
    </message>
    <message>
        <source>scatter rock</source>
        <translation>esparce roca</translation>
    </message>
    <message>
        <source>for each round:</source>
        <translation>en cada ronda:</translation>
    </message>
    <message>
        <source>each tile follows the majority of its nine</source>
        <translation>cada casilla sigue a la mayoría de sus nueve</translation>
    </message>
    <message>
        <source>dig tunnels between the caves</source>
        <translation>cava túneles entre las cuevas</translation>
    </message>
    <message>
        <source>until it is a good puzzle:</source>
        <translation>hasta que sea un buen pasatiempo:</translation>
    </message>
    <message>
        <source>open a wall, and shut another on the loop</source>
        <translation>abre una pared y cierra otra del bucle</translation>
    </message>
    <message>
        <source>take that back if the puzzle gets much worse</source>
        <translation>deshazlo si el pasatiempo empeora mucho</translation>
    </message>
    <message>
        <source>while a chamber is wider than a corridor:</source>
        <translation>mientras una cámara sea más ancha que un pasillo:</translation>
    </message>
    <message>
        <source>choose a line across it, and a gap in that</source>
        <translation>elige una línea que la cruce, y un hueco en ella</translation>
    </message>
    <message>
        <source>build the wall along the line</source>
        <translation>levanta la pared a lo largo de la línea</translation>
    </message>
    <message>
        <source>divide both halves in the same way</source>
        <translation>divide ambas mitades del mismo modo</translation>
    </message>
    <message>
        <source>by chance, join its set to the next and open south</source>
        <translation>al azar, une su conjunto al siguiente y abre al sur</translation>
    </message>
    <message>
        <source>the last cell of a set always opens south</source>
        <translation>la última celda de un conjunto siempre abre al sur</translation>
    </message>
    <message>
        <source>in the last row, join all sets that are left</source>
        <translation>en la última fila, une todos los conjuntos restantes</translation>
    </message>
    <message>
        <source>make several random cells active</source>
        <translation>activa varias celdas al azar</translation>
    </message>
    <message>
        <source>while cells are active, choose one:</source>
        <translation>mientras haya celdas activas, elige una:</translation>
    </message>
    <message>
        <source>carve into a new neighbour, make it active</source>
        <translation>excava hacia una vecina nueva y actívala</translation>
    </message>
    <message>
        <source>if there is none, retire the cell</source>
        <translation>si no hay ninguna, retira la celda</translation>
    </message>
    <message>
        <source>for each wall, in random order:</source>
        <translation>para cada pared, en orden aleatorio:</translation>
    </message>
    <message>
        <source>if it parts two sets, open it and join them</source>
        <translation>si separa dos conjuntos, ábrela y únelos</translation>
    </message>
    <message>
        <source>otherwise leave it</source>
        <translation>si no, déjala</translation>
    </message>
    <message>
        <source>make a random cell active</source>
        <translation>activa una celda al azar</translation>
    </message>
    <message>
        <source>carve into a random new neighbour</source>
        <translation>excava hacia una vecina nueva al azar</translation>
    </message>
    <message>
        <source>if there is none, hunt for a cell that has one</source>
        <translation>si no hay ninguna, busca una celda que la tenga</translation>
    </message>
    <message>
        <source>open north or west, and by chance east</source>
        <translation>abre al norte o al oeste, y al azar al este</translation>
    </message>
    <message>
        <source>on blocks:</source>
        <translation>en bloques:</translation>
    </message>
    <message>
        <source>draw the helper lines</source>
        <translation>traza las líneas auxiliares</translation>
    </message>
    <message>
        <source>raise the walls</source>
        <translation>levanta las paredes</translation>
    </message>
    <message>
        <source>erase the helper lines</source>
        <translation>borra las líneas auxiliares</translation>
    </message>
    <message>
        <source>make a tree that points to the origin</source>
        <translation>crea un árbol que apunte al origen</translation>
    </message>
    <message>
        <source>until the origin has been everywhere:</source>
        <translation>hasta que el origen haya estado en todas partes:</translation>
    </message>
    <message>
        <source>move it to a neighbour, and shut that one&apos;s way</source>
        <translation>llévalo a una vecina y cierra el camino de esta</translation>
    </message>
    <message>
        <source>open the lightest wall to a new cell</source>
        <translation>abre la pared más ligera hacia una celda nueva</translation>
    </message>
    <message>
        <source>give that cell&apos;s walls random weights</source>
        <translation>da pesos aleatorios a las paredes de esa celda</translation>
    </message>
    <message>
        <source>join a random cell of the frontier to the maze</source>
        <translation>une al laberinto una celda de la frontera al azar</translation>
    </message>
    <message>
        <source>add its new neighbours to the frontier</source>
        <translation>añade sus vecinas nuevas a la frontera</translation>
    </message>
    <message>
        <source>clear rooms that do not touch</source>
        <translation>despeja salas que no se toquen</translation>
    </message>
    <message>
        <source>open east, or end the run and open one of it north</source>
        <translation>abre al este, o acaba el tramo y abre una de sus celdas al norte</translation>
    </message>
    <message>
        <source>for each cell that is not in the maze:</source>
        <translation>para cada celda que no esté en el laberinto:</translation>
    </message>
    <message>
        <source>walk at random until the maze is met</source>
        <translation>camina al azar hasta dar con el laberinto</translation>
    </message>
    <message>
        <source>carve the walk without its loops</source>
        <translation>excava el recorrido sin sus bucles</translation>
    </message>
    <message>
        <source>Trace the search, one row for each step. A cell is named by its column and row.</source>
        <translation>Siga la búsqueda, una fila por paso. Una celda se nombra por su columna y su fila.</translation>
    </message>
    <message>
        <source>A move costs the number in the cell that it enters, or else 1.</source>
        <translation>Un movimiento cuesta el número de la celda en la que entra, o si no, 1.</translation>
    </message>
    <message>
        <source>A move costs 1.</source>
        <translation>Un movimiento cuesta 1.</translation>
    </message>
    <message>
        <source>A diagonal move costs 1.41 times as much.</source>
        <translation>Un movimiento diagonal cuesta 1,41 veces más.</translation>
    </message>
    <message>
        <source>Heuristic: %1.</source>
        <translation>Heurística: %1.</translation>
    </message>
    <message>
        <source>Key: %1</source>
        <translation>Solución: %1</translation>
    </message>
    <message>
        <source>Exercise: %1</source>
        <translation>Ejercicio: %1</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Celda</translation>
    </message>
    <message>
        <source>Waiting afterwards, the next one first</source>
        <translation>En espera después, la siguiente primero</translation>
    </message>
    <message>
        <source>an exercise is limited to %1 cells; use a smaller maze</source>
        <translation>un ejercicio está limitado a %1 celdas; use un laberinto menor</translation>
    </message>
    <message>
        <source>Path length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Expandidas</translation>
    </message>
    <message>
        <source>Time (ms)</source>
        <translation>Tiempo (ms)</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resueltos</translation>
    </message>
    <message>
        <source>%1 mean</source>
        <translation>%1 (media)</translation>
    </message>
    <message>
        <source>%1 deviation</source>
        <translation>%1 (desviación)</translation>
    </message>
    <message>
        <source>%1 least</source>
        <translation>%1 (mínimo)</translation>
    </message>
    <message>
        <source>%1 most</source>
        <translation>%1 (máximo)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>%1: the mean, by cells in the maze</source>
        <translation>%1: la media, según las celdas del laberinto</translation>
    </message>
    <message>
        <source>%1: from the least to the most, by per cent of the mazes</source>
        <translation>%1: de menor a mayor, por porcentaje de laberintos</translation>
    </message>
    <message>
        <source>open dead ends until the braid is met</source>
        <translation>abre callejones hasta alcanzar el trenzado</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Camino</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Actual</translation>
    </message>
    <message>
        <source>took %1: it has waited longest, and lies at distance %2</source>
        <translation>tomó %1: es la que más ha esperado, y está a distancia %2</translation>
    </message>
    <message>
        <source>ties go to the smaller h, and then to the oldest</source>
        <translation>en un empate gana la h menor, y luego la más antigua</translation>
    </message>
    <message>
        <source>took %1: f = %2 is the least of %3; %4</source>
        <translation>tomó %1: f = %2 es la menor de %3; %4</translation>
    </message>
    <message>
        <source>%1 is a goal, reached with g = %2</source>
        <translation>%1 es una meta, alcanzada con g = %2</translation>
    </message>
    <message>
        <source>went on to %1: f = %2 is within the bound of %3</source>
        <translation>siguió a %1: f = %2 está dentro de la cota de %3</translation>
    </message>
    <message>
        <source>went on to %1; %2</source>
        <translation>siguió a %1; %2</translation>
    </message>
    <message>
        <source>there was no way on, so it backed up and is now at %1</source>
        <translation>no había por dónde seguir, así que retrocedió y ahora está en %1</translation>
    </message>
    <message>
        <source>followed the wall to %1</source>
        <translation>siguió la pared hasta %1</translation>
    </message>
    <message>
        <source>it has been at %1 before, so it turns straight back</source>
        <translation>ya estuvo en %1, así que da media vuelta</translation>
    </message>
    <message>
        <source>flooded its map for a new route, and moved to %1</source>
        <translation>inundó su mapa para hallar otra ruta y pasó a %1</translation>
    </message>
    <message>
        <source>started again at %1, with a bound of %2</source>
        <translation>empezó de nuevo en %1, con una cota de %2</translation>
    </message>
    <message>
        <source>took %1: its way to the goal is cut or dearer, so its g is forgotten</source>
        <translation>tomó %1: su camino a la meta está cortado o es más caro, así que se olvida su g</translation>
    </message>
    <message>
        <source>filled %1, which is a dead end</source>
        <translation>rellenó %1, que es un callejón sin salida</translation>
    </message>
    <message>
        <source>started at %1</source>
        <translation>empezó en %1</translation>
    </message>
    <message>
        <source>carved a passage, and is now at %1</source>
        <translation>excavó un paso y ahora está en %1</translation>
    </message>
    <message>
        <source>the last cell had no new neighbour, so it goes on from %1</source>
        <translation>la última celda no tenía vecinas nuevas, así que sigue desde %1</translation>
    </message>
    <message>
        <source>the walk was stuck, and the hunt found %1</source>
        <translation>el recorrido se atascó, y la búsqueda halló %1</translation>
    </message>
    <message>
        <source>walked on to %1 without carving</source>
        <translation>siguió hasta %1 sin excavar</translation>
    </message>
    <message>
        <source>joined what lies apart at %1</source>
        <translation>unió en %1 lo que estaba separado</translation>
    </message>
    <message>
        <source>left a wall of %1: both its sides are joined already</source>
        <translation>dejó una pared de %1: sus dos lados ya están unidos</translation>
    </message>
    <message>
        <source>built a piece of wall at %1</source>
        <translation>levantó un trozo de pared en %1</translation>
    </message>
    <message>
        <source>opened a wall at %1 and shut another</source>
        <translation>abrió una pared en %1 y cerró otra</translation>
    </message>
    <message>
        <source>scattered rock over the row of %1</source>
        <translation>esparció roca por la fila de %1</translation>
    </message>
    <message>
        <source>smoothed the row of %1</source>
        <translation>suavizó la fila de %1</translation>
    </message>
    <message>
        <source>dug a tunnel through %1</source>
        <translation>cavó un túnel por %1</translation>
    </message>
    <message>
        <source>cleared %1 for a room</source>
        <translation>despejó %1 para una sala</translation>
    </message>
    <message>
        <source>drew a helper line through %1</source>
        <translation>trazó una línea auxiliar por %1</translation>
    </message>
    <message>
        <source>erased the helper line at %1</source>
        <translation>borró la línea auxiliar en %1</translation>
    </message>
    <message>
        <source>opened the dead end at %1</source>
        <translation>abrió el callejón en %1</translation>
    </message>
    <message>
        <source>distance %1</source>
        <translation>distancia %1</translation>
    </message>
    <message>
        <source>it is now at %1</source>
        <translation>ahora está en %1</translation>
    </message>
    <message>
        <source>The way on from the question at %1,%2 does not have its right answer</source>
        <translation>El camino que sigue desde la pregunta en %1,%2 no lleva su respuesta correcta</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Conservada</translation>
    </message>
    <message>
        <source>Trail length</source>
        <translation>Longitud del rastro</translation>
    </message>
    <message>
        <source>Since the edit</source>
        <translation>Desde la edición</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>Puntos de referencia</translation>
    </message>
    <message>
        <source>ties go to the newest</source>
        <translation>en un empate gana la más reciente</translation>
    </message>
    <message>
        <source>put the start on the heap</source>
        <translation>pon la salida en el montículo</translation>
    </message>
    <message>
        <source>while cells wait:</source>
        <translation>mientras haya celdas en espera:</translation>
    </message>
    <message>
        <source>take the cell with the least f = g + weight x h</source>
        <translation>toma la celda con la menor f = g + peso x h</translation>
    </message>
    <message>
        <source>if it is a goal, follow the parents back</source>
        <translation>si es una meta, sigue los padres hacia atrás</translation>
    </message>
    <message>
        <source>for each neighbour reached more cheaply:</source>
        <translation>para cada vecina alcanzada a menor coste:</translation>
    </message>
    <message>
        <source>set its g and parent, put it on the heap</source>
        <translation>fija su g y su padre, y ponla en el montículo</translation>
    </message>
    <message>
        <source>give the start and the goals a heap each</source>
        <translation>da un montículo a la salida y otro a las metas</translation>
    </message>
    <message>
        <source>by turns, while a cheaper path is possible:</source>
        <translation>por turnos, mientras sea posible un camino más barato:</translation>
    </message>
    <message>
        <source>take the least f = g + (h ahead - h behind) / 2</source>
        <translation>toma la menor f = g + (h delante - h detrás) / 2</translation>
    </message>
    <message>
        <source>if both have reached it, note that path</source>
        <translation>si ambas la han alcanzado, anota ese camino</translation>
    </message>
    <message>
        <source>the oldest comes first, and sides are queued clockwise</source>
        <translation>la más antigua va primero, y los lados se encolan en sentido horario</translation>
    </message>
    <message>
        <source>give the start and the goals a queue each</source>
        <translation>da una cola a la salida y otra a las metas</translation>
    </message>
    <message>
        <source>by turns, for one whole ring:</source>
        <translation>por turnos, durante un anillo entero:</translation>
    </message>
    <message>
        <source>take the oldest cell from the queue</source>
        <translation>toma la celda más antigua de la cola</translation>
    </message>
    <message>
        <source>queue each neighbour that is new</source>
        <translation>encola cada vecina nueva</translation>
    </message>
    <message>
        <source>if the other flood holds one, join the two ways</source>
        <translation>si la otra inundación tiene una, une los dos caminos</translation>
    </message>
    <message>
        <source>put the start in the queue</source>
        <translation>pon la salida en la cola</translation>
    </message>
    <message>
        <source>it fills in reading order, and then the oldest comes first</source>
        <translation>rellena en orden de lectura, y luego va primero la más antigua</translation>
    </message>
    <message>
        <source>fill each dead end back to its junction</source>
        <translation>rellena cada callejón hasta su cruce</translation>
    </message>
    <message>
        <source>sides are tried clockwise</source>
        <translation>los lados se prueban en sentido horario</translation>
    </message>
    <message>
        <source>put the start on the stack</source>
        <translation>pon la salida en la pila</translation>
    </message>
    <message>
        <source>if it is a goal, the stack is the path</source>
        <translation>si es una meta, la pila es el camino</translation>
    </message>
    <message>
        <source>push its first neighbour that is new</source>
        <translation>apila su primera vecina nueva</translation>
    </message>
    <message>
        <source>if there is none, pop until there is one</source>
        <translation>si no hay ninguna, desapila hasta que la haya</translation>
    </message>
    <message>
        <source>take the cell with the least f = g</source>
        <translation>toma la celda con la menor f = g</translation>
    </message>
    <message>
        <source>D* Lite</source>
        <translation>D* Lite</translation>
    </message>
    <message>
        <source>Searches from the goal to the start, and keeps what it has learnt. Edit a wall or move the start, and it repairs its plan.</source>
        <translation>Busca de la meta a la salida y conserva lo aprendido. Edite una pared o mueva la salida, y repara su plan.</translation>
    </message>
    <message>
        <source>Leans towards the start. Its g is the cost to the goal.</source>
        <translation>Se inclina hacia la salida. Su g es el coste hasta la meta.</translation>
    </message>
    <message>
        <source>At first about as many cells as A*. After an edit, only those whose cost has changed.</source>
        <translation>Al principio, casi tantas celdas como A*. Tras una edición, solo aquellas cuyo coste ha cambiado.</translation>
    </message>
    <message>
        <source>ties go to the smaller g, and then to the newest</source>
        <translation>en un empate gana la g menor, y luego la más reciente</translation>
    </message>
    <message>
        <source>put the goals on the heap</source>
        <translation>pon las metas en el montículo</translation>
    </message>
    <message>
        <source>while a waiting cell could change the start&apos;s g:</source>
        <translation>mientras una celda en espera pueda cambiar la g de la salida:</translation>
    </message>
    <message>
        <source>take the cell with the least f = g + h</source>
        <translation>toma la celda con la menor f = g + h</translation>
    </message>
    <message>
        <source>if its cost has fallen, accept that as its g</source>
        <translation>si su coste ha bajado, acéptalo como su g</translation>
    </message>
    <message>
        <source>if its cost has risen, forget its g</source>
        <translation>si su coste ha subido, olvida su g</translation>
    </message>
    <message>
        <source>queue each neighbour whose g no longer fits</source>
        <translation>encola cada vecina cuya g ya no encaje</translation>
    </message>
    <message>
        <source>after an edit, queue the cells beside it and go on</source>
        <translation>tras una edición, encola las celdas contiguas y sigue</translation>
    </message>
    <message>
        <source>the goal&apos;s bearing decides, and then the first side clockwise</source>
        <translation>decide el rumbo de la meta, y luego el primer lado en sentido horario</translation>
    </message>
    <message>
        <source>until it stands on a goal:</source>
        <translation>hasta que esté en una meta:</translation>
    </message>
    <message>
        <source>move towards the goal, onto an unmarked cell</source>
        <translation>avanza hacia la meta, a una celda sin marcar</translation>
    </message>
    <message>
        <source>if there is none, leave a black hole and go back</source>
        <translation>si no hay ninguna, deja un agujero negro y retrocede</translation>
    </message>
    <message>
        <source>back at the start, shuffle and try again</source>
        <translation>de vuelta en la salida, baraja y vuelve a intentarlo</translation>
    </message>
    <message>
        <source>take the cell with the least f = h</source>
        <translation>toma la celda con la menor f = h</translation>
    </message>
    <message numerus="yes">
        <source>it reached its limit of %n step(s)</source>
        <translation>
            <numerusform>alcanzó su límite de %n paso</numerusform>
            <numerusform>alcanzó su límite de %n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>IDA*</source>
        <translation>IDA*</translation>
    </message>
    <message>
        <source>Searches depth first as far as g + h stays within a bound, and starts again with a greater bound.</source>
        <translation>Busca en profundidad mientras g + h no pase de una cota, y empieza de nuevo con una cota mayor.</translation>
    </message>
    <message>
        <source>Leans towards the goal, as A* does.</source>
        <translation>Se inclina hacia la meta, como A*.</translation>
    </message>
    <message>
        <source>Remembers only its path, and pays by entering cells again and again. Loops make it very slow.</source>
        <translation>Solo recuerda su camino, y lo paga entrando en las celdas una y otra vez. Los bucles lo hacen muy lento.</translation>
    </message>
    <message>
        <source>A path that it finds is a cheapest one. It gives up at its limit of steps.</source>
        <translation>Si halla un camino, es uno de los más baratos. Se rinde en su límite de pasos.</translation>
    </message>
    <message>
        <source>set the bound to h of the start</source>
        <translation>fija la cota en la h de la salida</translation>
    </message>
    <message>
        <source>repeat:</source>
        <translation>repite:</translation>
    </message>
    <message>
        <source>push the next neighbour with f within the bound</source>
        <translation>apila la siguiente vecina con f dentro de la cota</translation>
    </message>
    <message>
        <source>raise the bound to the least f that passed it</source>
        <translation>sube la cota a la menor f que la superó</translation>
    </message>
    <message>
        <source>Most steps</source>
        <translation>Máximo de pasos</translation>
    </message>
    <message>
        <source>scan each useful direction for a jump point:</source>
        <translation>busca un punto de salto en cada dirección útil:</translation>
    </message>
    <message>
        <source>it keeps its route while it can; in a new flood, ties go to the newest</source>
        <translation>mantiene su ruta mientras puede; en una nueva inundación gana la más reciente</translation>
    </message>
    <message>
        <source>flood a map without walls from the goals</source>
        <translation>inunda un mapa sin paredes desde las metas</translation>
    </message>
    <message>
        <source>add this cell&apos;s walls to the map</source>
        <translation>añade al mapa las paredes de esta celda</translation>
    </message>
    <message>
        <source>if they block the route, flood again and move</source>
        <translation>si cortan la ruta, inunda de nuevo y avanza</translation>
    </message>
    <message>
        <source>otherwise make the next move of the route</source>
        <translation>si no, haz el siguiente movimiento de la ruta</translation>
    </message>
    <message>
        <source>the hand leaves no choice</source>
        <translation>la mano no deja elección</translation>
    </message>
    <message>
        <source>if the course is free, walk on</source>
        <translation>si el rumbo está libre, sigue</translation>
    </message>
    <message>
        <source>otherwise, until the turns add up to nothing:</source>
        <translation>si no, hasta que los giros sumen cero:</translation>
    </message>
    <message>
        <source>take the first passage along the wall</source>
        <translation>toma el primer paso a lo largo de la pared</translation>
    </message>
    <message>
        <source>it chooses at random, from the seed</source>
        <translation>elige al azar, según la semilla</translation>
    </message>
    <message>
        <source>take a random passage, but not the way back</source>
        <translation>toma un paso al azar, pero no el de vuelta</translation>
    </message>
    <message>
        <source>in a dead end, turn round</source>
        <translation>en un callejón, da la vuelta</translation>
    </message>
    <message>
        <source>Theta*</source>
        <translation>Theta*</translation>
    </message>
    <message>
        <source>A* that cuts across in a straight line wherever no block is in the way.</source>
        <translation>A* que ataja en línea recta donde no estorba ningún bloque.</translation>
    </message>
    <message>
        <source>Paths run at any angle, and turn only beside blocks.</source>
        <translation>Los caminos van en cualquier ángulo y solo giran junto a bloques.</translation>
    </message>
    <message>
        <source>About as many cells as A*, and a line of sight for each neighbour.</source>
        <translation>Casi tantas celdas como A*, y una línea de visión por vecina.</translation>
    </message>
    <message>
        <source>Finds a path if there is one, and nearly the shortest at any angle. Needs blocks with equal costs.</source>
        <translation>Halla un camino si lo hay, y casi el más corto en cualquier ángulo. Necesita bloques con costes iguales.</translation>
    </message>
    <message>
        <source>if the cell&apos;s parent sees it, link it to that</source>
        <translation>si el padre de la celda la ve, enlázala con él</translation>
    </message>
    <message>
        <source>%1 takes more than %2 steps here, which is too many to list; use a smaller maze</source>
        <translation>%1 da aquí más de %2 pasos, demasiados para una lista; use un laberinto menor</translation>
    </message>
    <message>
        <source>chalk a random unmarked passage, and take it</source>
        <translation>marca con tiza un paso sin marcar al azar, y tómalo</translation>
    </message>
    <message>
        <source>if it leads to a known cell, turn straight back</source>
        <translation>si lleva a una celda conocida, da media vuelta</translation>
    </message>
    <message>
        <source>if none is left, go back the way it first came</source>
        <translation>si no queda ninguno, vuelve por donde llegó primero</translation>
    </message>
    <message>
        <source>walk up until there is a wall to touch</source>
        <translation>sube hasta que haya una pared que tocar</translation>
    </message>
    <message>
        <source>if that was its first move, give up</source>
        <translation>si ese fue su primer movimiento, ríndete</translation>
    </message>
    <message>
        <source>This step as PNG</source>
        <translation>Este paso como PNG</translation>
    </message>
    <message>
        <source>This step as SVG</source>
        <translation>Este paso como SVG</translation>
    </message>
    <message>
        <source>This step as PDF</source>
        <translation>Este paso como PDF</translation>
    </message>
    <message>
        <source>The whole run as an animated GIF</source>
        <translation>Toda la ejecución como GIF animado</translation>
    </message>
    <message>
        <source>The whole run as numbered PNG frames</source>
        <translation>Toda la ejecución como fotogramas PNG numerados</translation>
    </message>
    <message>
        <source>landmarks cannot be worked out by hand; choose another heuristic</source>
        <translation>los puntos de referencia no se pueden calcular a mano; elija otra heurística</translation>
    </message>
    <message>
        <source>Neighbours come in the order north, east, south, west.</source>
        <translation>Las vecinas van en el orden norte, este, sur, oeste.</translation>
    </message>
    <message>
        <source>took %1, the only cell that waited, with f = %2</source>
        <translation>tomó %1, la única celda en espera, con f = %2</translation>
    </message>
    <message>
        <source>Contest rule: %1</source>
        <translation>Regla del concurso: %1</translation>
    </message>
    <message>
        <source>expected one line of up to %1 visible characters</source>
        <translation>se esperaba una línea de hasta %1 caracteres visibles</translation>
    </message>
    <message>
        <source>mms starts at the bottom left and has its goal in the centre, which is not where this maze has its ends</source>
        <translation>mms empieza abajo a la izquierda y tiene la meta en el centro; este laberinto los tiene en otro sitio</translation>
    </message>
    <message>
        <source>a program gives no reasons that a student could trace</source>
        <translation>un programa no da razones que un estudiante pueda seguir</translation>
    </message>
    <message>
        <source>the ends lead from the edge to the centre instead: %1</source>
        <translation>en su lugar se va del borde al centro: %1</translation>
    </message>
    <message>
        <source>the program is running</source>
        <translation>el programa está en marcha</translation>
    </message>
    <message>
        <source>the program has not been run</source>
        <translation>el programa no se ha ejecutado</translation>
    </message>
    <message>
        <source>moved to %1, on its way to an unseen part of the fastest run</source>
        <translation>fue a %1, camino de una parte no vista de la carrera más rápida</translation>
    </message>
    <message>
        <source>the fastest run is proved, and on the way home it moved to %1</source>
        <translation>la carrera más rápida está probada, y de vuelta fue a %1</translation>
    </message>
    <message>
        <source>ran into %1 on its fastest run</source>
        <translation>entró en %1 en su carrera más rápida</translation>
    </message>
    <message>
        <source>the command is empty</source>
        <translation>la orden está vacía</translation>
    </message>
    <message>
        <source>there is no folder %1</source>
        <translation>no existe la carpeta %1</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>no se pudo iniciar %1: %2</translation>
    </message>
    <message>
        <source>it flooded its output: line %1 is longer than %2 MB</source>
        <translation>inundó su salida: la línea %1 supera los %2 MB</translation>
    </message>
    <message>
        <source>it flooded its output with more than %1 MB, after line %2</source>
        <translation>inundó su salida con más de %1 MB, tras la línea %2</translation>
    </message>
    <message>
        <source>it was ended by signal %1</source>
        <translation>terminó por la señal %1</translation>
    </message>
    <message>
        <source>it ended with exit code %1</source>
        <translation>terminó con el código de salida %1</translation>
    </message>
    <message numerus="yes">
        <source>no counterexample was found in %n maze(s)</source>
        <translation>
            <numerusform>no se encontró ningún contraejemplo en %n laberinto</numerusform>
            <numerusform>no se encontró ningún contraejemplo en %n laberintos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, but on %2 of them the program gave no proper answer: %3</source>
        <translation>%1, pero en %2 de ellos el programa no dio una respuesta válida: %3</translation>
    </message>
    <message>
        <source>%1 x %2</source>
        <translation>%1 x %2</translation>
    </message>
    <message>
        <source>on this maze of %1 it finds no path: %2</source>
        <translation>en este laberinto de %1 no encuentra camino: %2</translation>
    </message>
    <message>
        <source>on this maze of %1 its path costs %2, and the cheapest %3</source>
        <translation>en este laberinto de %1 su camino cuesta %2, y el más barato %3</translation>
    </message>
    <message>
        <source>on this maze of %1 its path has %2 moves, and the shortest %3</source>
        <translation>en este laberinto de %1 su camino tiene %2 movimientos, y el más corto %3</translation>
    </message>
    <message>
        <source>It always finds a shortest path</source>
        <translation>Siempre encuentra un camino más corto</translation>
    </message>
    <message>
        <source>It always finds a path if there is one</source>
        <translation>Siempre encuentra un camino si lo hay</translation>
    </message>
    <message>
        <source>it flooded its output with more than %1 lines</source>
        <translation>inundó su salida con más de %1 líneas</translation>
    </message>
    <message>
        <source>%1 comes after the answer</source>
        <translation>%1 viene después de la respuesta</translation>
    </message>
    <message>
        <source>%1 is not visit, frontier, path or none; other output belongs on standard error</source>
        <translation>%1 no es visit, frontier, path ni none; lo demás va a la salida de error</translation>
    </message>
    <message>
        <source>%1 has a word too many</source>
        <translation>%1 tiene una palabra de más</translation>
    </message>
    <message>
        <source>in %1, %2 is not the id of a node</source>
        <translation>en %1, %2 no es el id de un nodo</translation>
    </message>
    <message>
        <source>node %1 (at %2,%3)</source>
        <translation>nodo %1 (en %2,%3)</translation>
    </message>
    <message>
        <source>step %1 of the path, from %2 to %3, breaks a rule of the maze</source>
        <translation>el paso %1 del camino, de %2 a %3, incumple una regla del laberinto</translation>
    </message>
    <message>
        <source>step %1 of the path goes through a wall, from %2 to %3</source>
        <translation>el paso %1 del camino atraviesa una pared, de %2 a %3</translation>
    </message>
    <message>
        <source>step %1 of the path jumps from %2 to %3, which is no neighbour</source>
        <translation>el paso %1 del camino salta de %2 a %3, que no es vecino</translation>
    </message>
    <message>
        <source>the path begins at %1, and not at the start</source>
        <translation>el camino empieza en %1, y no en el inicio</translation>
    </message>
    <message>
        <source>the path ends at %1, which is no goal</source>
        <translation>el camino acaba en %1, que no es una meta</translation>
    </message>
    <message>
        <source>the path leaves out checkpoint %1</source>
        <translation>el camino omite el punto de control %1</translation>
    </message>
    <message>
        <source>it gave no answer within %1 s, and stalled after line %2</source>
        <translation>no respondió en %1 s y se atascó tras la línea %2</translation>
    </message>
    <message>
        <source>it ended after line %1 with neither path nor none</source>
        <translation>terminó tras la línea %1 sin path ni none</translation>
    </message>
    <message numerus="yes">
        <source>it answered none, but there is a path of %n move(s)</source>
        <translation>
            <numerusform>respondió none, pero hay un camino de %n movimiento</numerusform>
            <numerusform>respondió none, pero hay un camino de %n movimientos</numerusform>
        </translation>
    </message>
    <message>
        <source>it had run into a wall after step %1, at its x = %2, y = %3</source>
        <translation>había chocado con una pared tras el paso %1, en su x = %2, y = %3</translation>
    </message>
    <message>
        <source>line %1, %2, is no mms command and gets no reply</source>
        <translation>la línea %1, %2, no es una orden de mms y no recibe respuesta</translation>
    </message>
    <message>
        <source>%1, after line %2 and step %3</source>
        <translation>%1, tras la línea %2 y el paso %3</translation>
    </message>
    <message>
        <source>it flooded its output</source>
        <translation>inundó su salida</translation>
    </message>
    <message>
        <source>it sent %1 commands without leaving its cell</source>
        <translation>envió %1 órdenes sin salir de su celda</translation>
    </message>
    <message>
        <source>it was still roaming at the limit of moves</source>
        <translation>seguía vagando al llegar al límite de movimientos</translation>
    </message>
    <message>
        <source>its %1 s were up</source>
        <translation>se agotaron sus %1 s</translation>
    </message>
    <message>
        <source>it ended without reaching the goal</source>
        <translation>terminó sin llegar a la meta</translation>
    </message>
    <message>
        <source>the build failed: %1</source>
        <translation>falló la compilación: %1</translation>
    </message>
    <message>
        <source>A micromouse in Python</source>
        <translation>Un micromouse en Python</translation>
    </message>
    <message>
        <source>the goal of a classic maze is the four centre cells</source>
        <translation>la meta de un laberinto clásico son las cuatro celdas centrales</translation>
    </message>
    <message>
        <source>no wall may stand between the goal&apos;s cells</source>
        <translation>no puede haber paredes entre las celdas de la meta</translation>
    </message>
    <message>
        <source>the goal must have one entrance, not %1</source>
        <translation>la meta debe tener una entrada, no %1</translation>
    </message>
    <message>
        <source>a contest maze has from 5 x 5 to 64 x 64 square cells with thin walls, and no outline, weave or floors</source>
        <translation>un laberinto de concurso tiene de 5 x 5 a 64 x 64 celdas cuadradas con paredes finas, sin contorno, entrelazado ni pisos</translation>
    </message>
    <message>
        <source>a classic maze is 16 x 16, and a half-size maze 32 x 32</source>
        <translation>un laberinto clásico es de 16 x 16, y uno de medio tamaño de 32 x 32</translation>
    </message>
    <message>
        <source>the border must have no gap</source>
        <translation>el borde no puede tener huecos</translation>
    </message>
    <message>
        <source>the start must be in a corner</source>
        <translation>el inicio debe estar en una esquina</translation>
    </message>
    <message>
        <source>the start must have three walls</source>
        <translation>el inicio debe tener tres paredes</translation>
    </message>
    <message>
        <source>a wall follower must not reach the goal</source>
        <translation>un seguidor de paredes no debe llegar a la meta</translation>
    </message>
    <message>
        <source>every post must touch a wall (bare posts: %1, the first at the top left of %2,%3)</source>
        <translation>cada poste debe tocar una pared (postes sueltos: %1, el primero arriba a la izquierda de %2,%3)</translation>
    </message>
    <message>
        <source>Micromouse contest</source>
        <translation>Concurso micromouse</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Giros</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Graph: it reads the maze and writes a path</source>
        <translation>Grafo: lee el laberinto y escribe un camino</translation>
    </message>
    <message>
        <source>mms: a micromouse that feels its way</source>
        <translation>mms: un micromouse que avanza a tientas</translation>
    </message>
    <message>
        <source>A program</source>
        <translation>Un programa</translation>
    </message>
    <message>
        <source>A program that reads the maze as a graph, and writes the cells that it visits and its path.</source>
        <translation>Un programa que lee el laberinto como grafo y escribe las celdas que visita y su camino.</translation>
    </message>
    <message>
        <source>An mms program</source>
        <translation>Un programa de mms</translation>
    </message>
    <message>
        <source>A program for the mms simulator. It starts at the bottom left, and its goal is the centre.</source>
        <translation>Un programa para el simulador mms. Empieza abajo a la izquierda y su meta es el centro.</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>No válido</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Falló</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>%1 works only on square cells</source>
        <translation>%1 solo funciona con celdas cuadradas</translation>
    </message>
    <message>
        <source>%1 works only on square cells with thin walls</source>
        <translation>%1 solo funciona con celdas cuadradas y paredes finas</translation>
    </message>
    <message>
        <source>%1 needs whole square cells, with no fitted outline, weave or floors</source>
        <translation>%1 necesita celdas cuadradas enteras, sin contorno ajustado, entrelazado ni pisos</translation>
    </message>
    <message>
        <source>%1 is limited to %2 cells</source>
        <translation>%1 está limitado a %2 celdas</translation>
    </message>
    <message>
        <source>a program is given no diagonal moves</source>
        <translation>un programa no recibe movimientos diagonales</translation>
    </message>
    <message>
        <source>Speed run</source>
        <translation>Carrera de velocidad</translation>
    </message>
    <message>
        <source>A contest mouse. It finds the goal, explores until its fastest route is proved, returns, and runs that route with diagonals.</source>
        <translation>Un ratón de concurso. Encuentra la meta, explora hasta probar su ruta más rápida, vuelve y la recorre con diagonales.</translation>
    </message>
    <message>
        <source>Prefers long straights and few turns to few cells, and ignores costs.</source>
        <translation>Prefiere rectas largas y pocos giros a pocas celdas, e ignora los costes.</translation>
    </message>
    <message>
        <source>A flood for each wall that it sees, and a search for each route that it tries.</source>
        <translation>Una inundación por cada pared que ve y una búsqueda por cada ruta que prueba.</translation>
    </message>
    <message>
        <source>Finds the fastest run at these speeds, if there is a path.</source>
        <translation>Encuentra la carrera más rápida a estas velocidades, si hay camino.</translation>
    </message>
    <message>
        <source>straight on comes first, and then the first side clockwise</source>
        <translation>primero de frente, y luego el primer lado en sentido horario</translation>
    </message>
    <message>
        <source>walk down the flood numbers to a goal</source>
        <translation>bajar por los números hasta una meta</translation>
    </message>
    <message>
        <source>while the fastest run on the map has unseen parts:</source>
        <translation>mientras la carrera más rápida del mapa tenga partes no vistas:</translation>
    </message>
    <message>
        <source>walk to the nearest of them</source>
        <translation>ir a la más cercana</translation>
    </message>
    <message>
        <source>walk back to the start</source>
        <translation>volver al inicio</translation>
    </message>
    <message>
        <source>make the fastest run</source>
        <translation>hacer la carrera más rápida</translation>
    </message>
    <message>
        <source>Top speed (m/s)</source>
        <translation>Máxima (m/s)</translation>
    </message>
    <message>
        <source>Diagonal (m/s)</source>
        <translation>Diagonal (m/s)</translation>
    </message>
    <message>
        <source>In turns (m/s)</source>
        <translation>En giros (m/s)</translation>
    </message>
    <message>
        <source>Speeding up (m/s²)</source>
        <translation>Acel. (m/s²)</translation>
    </message>
    <message>
        <source>45° turn (ms)</source>
        <translation>Giro 45° (ms)</translation>
    </message>
    <message>
        <source>90° turn (ms)</source>
        <translation>Giro 90° (ms)</translation>
    </message>
    <message>
        <source>Cell (mm)</source>
        <translation>Celda (mm)</translation>
    </message>
    <message>
        <source>this is a PDF, which is not read; save its page as SVG or PNG</source>
        <translation>esto es un PDF, que no se lee; guarde su página como SVG o PNG</translation>
    </message>
    <message>
        <source>this is a file of the kind %1, and no maze was found in it; the formats that can be read are %2</source>
        <translation>este es un archivo de tipo %1 y no se encontró ningún laberinto en él; los formatos que se pueden leer son %2</translation>
    </message>
    <message>
        <source>there is no reading %1; the last is %2</source>
        <translation>no existe la lectura %1; la última es %2</translation>
    </message>
    <message>
        <source>it can be read as a maze in more than one way</source>
        <translation>se puede leer como laberinto de más de una manera</translation>
    </message>
    <message>
        <source>the start or the goal that the file lists is no free cell, so both were passed over</source>
        <translation>el inicio o la meta que indica el archivo no es una celda libre, así que se omitieron ambos</translation>
    </message>
    <message>
        <source>the listed ends were taken as row and column</source>
        <translation>el inicio y la meta se leyeron como fila y columna</translation>
    </message>
    <message>
        <source>the listed ends were taken as column and row</source>
        <translation>el inicio y la meta se leyeron como columna y fila</translation>
    </message>
    <message>
        <source>the kerf is wider than the passages, which are %1 mm</source>
        <translation>el corte es más ancho que los pasillos, que miden %1 mm</translation>
    </message>
    <message>
        <source>the walls are only %1 mm thick; make them thicker, or the model wider</source>
        <translation>las paredes solo tienen %1 mm de grosor; hágalas más gruesas o ensanche el modelo</translation>
    </message>
    <message>
        <source>DXF for a cutter</source>
        <translation>DXF para una cortadora</translation>
    </message>
    <message>
        <source>STL for a 3D printer</source>
        <translation>STL para una impresora 3D</translation>
    </message>
    <message>
        <source>%1 x %2 cells in a photograph or a sketch</source>
        <translation>%1 x %2 celdas en una fotografía o un boceto</translation>
    </message>
    <message>
        <source>found %1</source>
        <translation>se encontró: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n wall(s) could not be seen clearly, so compare the maze with the picture</source>
        <translation>
            <numerusform>%n pared no se veía con claridad, así que compare el laberinto con la imagen</numerusform>
            <numerusform>%n paredes no se veían con claridad, así que compare el laberinto con la imagen</numerusform>
        </translation>
    </message>
    <message>
        <source>a border that is cut off was taken as closed</source>
        <translation>un borde recortado se tomó como cerrado</translation>
    </message>
    <message>
        <source>Outlines to cut</source>
        <translation>Contornos para cortar</translation>
    </message>
    <message>
        <source>the layers are past the limit of 300,000,000 tiles in all</source>
        <translation>las capas superan el límite de 300.000.000 casillas en total</translation>
    </message>
    <message>
        <source>other costs are written as mud or water, whichever is nearer</source>
        <translation>los demás costes se escriben como barro o agua, según lo que esté más cerca</translation>
    </message>
    <message>
        <source>there is no such file beside the map</source>
        <translation>no existe ese archivo junto al mapa</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was passed over: %2</source>
        <translation>se omitió «%1»: %2</translation>
    </message>
    <message>
        <source>whichever tiles are taken as walls, it is not clearly a maze</source>
        <translation>sean cuales sean las casillas tomadas como paredes, no es claramente un laberinto</translation>
    </message>
    <message>
        <source>the lines as walls</source>
        <translation>las líneas como paredes</translation>
    </message>
    <message>
        <source>the lines as passages</source>
        <translation>las líneas como pasillos</translation>
    </message>
    <message>
        <source>its lines are not clearly a maze</source>
        <translation>sus líneas no son claramente un laberinto</translation>
    </message>
    <message>
        <source>cell %1 of the list does not give all four sides</source>
        <translation>la celda %1 de la lista no indica los cuatro lados</translation>
    </message>
    <message>
        <source>there is no list of cells with four sides</source>
        <translation>no hay ninguna lista de celdas con cuatro lados</translation>
    </message>
    <message>
        <source>the cells have no coordinates, and no width is given</source>
        <translation>las celdas no tienen coordenadas y no se indica ningún ancho</translation>
    </message>
    <message>
        <source>the %1 cells do not fill a grid of %2 x %3</source>
        <translation>las %1 celdas no llenan una cuadrícula de %2 x %3</translation>
    </message>
    <message>
        <source>its cells disagree on the walls between them</source>
        <translation>sus celdas no coinciden en las paredes que las separan</translation>
    </message>
    <message>
        <source>this wall is not under a post</source>
        <translation>esta pared no está debajo de un poste</translation>
    </message>
    <message>
        <source>each cell as its east and south walls</source>
        <translation>cada celda como sus paredes este y sur</translation>
    </message>
    <message>
        <source>each cell as its west and north walls</source>
        <translation>cada celda como sus paredes oeste y norte</translation>
    </message>
    <message>
        <source>the bits as open sides: north %1, east %2, south %3, west %4</source>
        <translation>los bits como lados abiertos: norte %1, este %2, sur %3, oeste %4</translation>
    </message>
    <message>
        <source>the bits as walls: north %1, east %2, south %3, west %4</source>
        <translation>los bits como paredes: norte %1, este %2, sur %3, oeste %4</translation>
    </message>
    <message>
        <source>each line as a column, from the bottom up</source>
        <translation>cada línea como columna, de abajo arriba</translation>
    </message>
    <message>
        <source>upright walls cannot hold the crossings of a weave</source>
        <translation>las paredes verticales no pueden representar los cruces de un entrelazado</translation>
    </message>
    <message>
        <source>a model is limited to 40,000 cells</source>
        <translation>un modelo está limitado a 40.000 celdas</translation>
    </message>
    <message>
        <source>the maze has no walls</source>
        <translation>el laberinto no tiene paredes</translation>
    </message>
    <message>
        <source>these walls give no watertight model; try another wall thickness</source>
        <translation>estas paredes no dan un modelo estanco; pruebe otro grosor de pared</translation>
    </message>
    <message>
        <source>%1 looks like a command for mms, so choose that protocol</source>
        <translation>%1 parece una orden para mms, así que elija ese protocolo</translation>
    </message>
    <message>
        <source>it kept running without getting better</source>
        <translation>siguió corriendo sin mejorar</translation>
    </message>
    <message>
        <source>another grid follows this empty line; keep one in the file</source>
        <translation>a esta línea vacía le sigue otra cuadrícula; deje solo una en el archivo</translation>
    </message>
    <message>
        <source>the one gap in the border was taken as the end that is not marked</source>
        <translation>el único hueco del borde se tomó como el extremo sin marcar</translation>
    </message>
    <message>
        <source>a tile is missing; the longest row has %1, in line %2</source>
        <translation>falta una casilla; la fila más larga tiene %1, en la línea %2</translation>
    </message>
    <message>
        <source>A birthday sheet</source>
        <translation>Una hoja de cumpleaños</translation>
    </message>
    <message>
        <source>The letters on the way spell where the present is.</source>
        <translation>Las letras del camino dicen dónde está el regalo.</translation>
    </message>
    <message>
        <source>Inside a cat</source>
        <translation>Dentro de un gato</translation>
    </message>
    <message>
        <source>The cells are cut to the outline.</source>
        <translation>Las celdas se recortan según el contorno.</translation>
    </message>
    <message>
        <source>Each door needs the key with its number.</source>
        <translation>Cada puerta necesita la llave con su número.</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Tablas de multiplicar</translation>
    </message>
    <message>
        <source>At each fork, the right answer shows the way.</source>
        <translation>En cada bifurcación, la respuesta correcta indica el camino.</translation>
    </message>
    <message>
        <source>A hidden picture</source>
        <translation>Una imagen oculta</translation>
    </message>
    <message>
        <source>Press S, and the solution shows it.</source>
        <translation>Pulse S y la solución la mostrará.</translation>
    </message>
    <message>
        <source>Rings for experts</source>
        <translation>Anillos para expertos</translation>
    </message>
    <message>
        <source>Dozens of wrong turns, and none ends within sight.</source>
        <translation>Docenas de desvíos, y ninguno termina a la vista.</translation>
    </message>
    <message>
        <source>this is a picture of the kind %1, which is not read; save it as PNG, JPEG or SVG</source>
        <translation>es una imagen de tipo %1, que no se lee; guárdela como PNG, JPEG o SVG</translation>
    </message>
    <message>
        <source>there is no array of rows of plain numbers or symbols</source>
        <translation>no hay ninguna matriz de filas de números o símbolos simples</translation>
    </message>
    <message>
        <source>the last character of line %1 was passed over</source>
        <translation>se pasó por alto el último carácter de la línea %1</translation>
    </message>
    <message>
        <source>%1, after line %2 of its output</source>
        <translation>%1, tras la línea %2 de su salida</translation>
    </message>
    <message>
        <source>%1 (solution)</source>
        <translation>%1 (solución)</translation>
    </message>
    <message>
        <source>Start/goal</source>
        <comment>under a tool&apos;s icon</comment>
        <translation>Inicio/meta</translation>
    </message>
    <message>
        <source>Flow</source>
        <comment>under a tool&apos;s icon</comment>
        <translation>Flujo</translation>
    </message>
    <message>
        <source>Outline</source>
        <comment>under a tool&apos;s icon</comment>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Bucket</source>
        <comment>under a tool&apos;s icon</comment>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>under a tool&apos;s icon</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Drag out a room, then Generate a maze around it. The Sketch dock sets how many doors it gets.</source>
        <translation>Trace una sala y luego genere un laberinto alrededor. El panel Boceto fija cuántas puertas tiene.</translation>
    </message>
    <message>
        <source>Keys</source>
        <comment>under a tool&apos;s icon</comment>
        <translation>Llaves</translation>
    </message>
    <message>
        <source>Select</source>
        <comment>under a tool&apos;s icon</comment>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Solution</source>
        <comment>under a tool&apos;s icon</comment>
        <translation>Solución</translation>
    </message>
    <message>
        <source>what is dark as walls</source>
        <translation>lo oscuro como paredes</translation>
    </message>
    <message>
        <source>what is light as walls</source>
        <translation>lo claro como paredes</translation>
    </message>
    <message>
        <source>the colour %1 as walls</source>
        <translation>el color %1 como paredes</translation>
    </message>
    <message>
        <source>this is a list of numbers, such as coordinates or links, and no grid of tiles</source>
        <translation>es una lista de números, como coordenadas o enlaces, y no una cuadrícula de casillas</translation>
    </message>
    <message>
        <source>two tables of walls, column by column</source>
        <translation>dos tablas de paredes, columna por columna</translation>
    </message>
    <message>
        <source>two tables of walls, row by row</source>
        <translation>dos tablas de paredes, fila por fila</translation>
    </message>
    <message>
        <source>every grey as walls</source>
        <translation>todos los grises como paredes</translation>
    </message>
    <message>
        <source>if E is the entrance and S the way out, swap the ends</source>
        <translation>si E es la entrada y S la salida, intercambie el inicio y la meta</translation>
    </message>
    <message>
        <source>the notes around the border were passed over</source>
        <translation>se pasaron por alto las notas alrededor del borde</translation>
    </message>
    <message>
        <source>the walls as row and column</source>
        <translation>las paredes como fila y columna</translation>
    </message>
    <message>
        <source>the walls as column and row</source>
        <translation>las paredes como columna y fila</translation>
    </message>
    <message>
        <source>the list of walls has no width and height beside it</source>
        <translation>la lista de paredes no va acompañada de ancho y alto</translation>
    </message>
    <message>
        <source>a listed wall is outside the %1 x %2 tiles</source>
        <translation>una pared de la lista queda fuera de las %1 x %2 casillas</translation>
    </message>
    <message>
        <source>the ends can be swapped only if there is a start and one goal, and no rules</source>
        <translation>solo se pueden intercambiar un inicio y una única meta, y solo si no hay reglas</translation>
    </message>
    <message>
        <source>much of the picture lies outside this maze; to read another one in it, set its corners</source>
        <translation>gran parte de la imagen queda fuera de este laberinto; para leer otro que haya en ella, fije sus esquinas</translation>
    </message>
    <message>
        <source>this is a ZIP archive or an office document, which is not read; unpack an archive, or save a spreadsheet as CSV</source>
        <translation>es un archivo ZIP o un documento de oficina, que no se lee; descomprima el archivo, o guarde la hoja de cálculo como CSV</translation>
    </message>
    <message>
        <source>a wall that looks unlike all the others was taken as a mark</source>
        <translation>una pared que no se parece a las demás se tomó como una marca</translation>
    </message>
    <message>
        <source>%1, and fainter lines too</source>
        <translation>%1, y también las líneas más tenues</translation>
    </message>
    <message>
        <source>what lies outside the border was left out</source>
        <translation>se omitió lo que queda fuera del borde</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) of wall that the collision layer leaves out became floor</source>
        <translation>
            <numerusform>%n casilla de pared que falta en la capa de colisiones se tomó como suelo</numerusform>
            <numerusform>%n casillas de pared que faltan en la capa de colisiones se tomaron como suelo</numerusform>
        </translation>
    </message>
    <message>
        <source>these posts are not evenly spaced; one may have slipped, or each character may be a tile</source>
        <translation>estos postes no están a distancias iguales; puede que uno se haya movido o que cada carácter sea una casilla</translation>
    </message>
    <message>
        <source>all the tiles stand in one row; give each row a line of its own</source>
        <translation>todas las casillas están en una sola fila; ponga cada fila en su propia línea</translation>
    </message>
    <message>
        <source>this is one frame, and no drawing of cells; each character may be a tile</source>
        <translation>esto es un solo marco y no un dibujo de celdas; quizá cada carácter sea una casilla</translation>
    </message>
    <message>
        <source>this is not a PNG, JPEG, WebP, GIF, BMP, PGM or SVG picture</source>
        <translation>esto no es una imagen PNG, JPEG, WebP, GIF, BMP, PGM ni SVG</translation>
    </message>
    <message>
        <source>nothing can be seen in the picture</source>
        <translation>no se ve nada en la imagen</translation>
    </message>
    <message>
        <source>more than one of its layers holds a maze</source>
        <translation>más de una de sus capas contiene un laberinto</translation>
    </message>
    <message>
        <source>the tiles of %1 layers together as walls</source>
        <translation>las casillas de %1 capas juntas como paredes</translation>
    </message>
    <message>
        <source>the walls are polylines, which are not read; draw them as rectangles, polygons or tiles</source>
        <translation>las paredes son polilíneas, que no se leen; dibújelas como rectángulos, polígonos o casillas</translation>
    </message>
    <message>
        <source>each tile was taken to be %1 characters wide; name the walls to keep a tile for each character</source>
        <translation>se consideró que cada casilla ocupa %1 caracteres; indique las paredes para tener una casilla por carácter</translation>
    </message>
    <message>
        <source>by the size above them these are two tables of walls, which do not clearly make a maze</source>
        <translation>según el tamaño indicado encima, son dos tablas de paredes que no forman claramente un laberinto</translation>
    </message>
    <message>
        <source>this is an STL model, which is not read</source>
        <translation>esto es un modelo STL, que no se lee</translation>
    </message>
    <message>
        <source>the SVG picture has colours in %1(), which are not read; open it in a browser and take a screenshot</source>
        <translation>la imagen SVG tiene colores en %1(), que no se leen; ábrala en un navegador y haga una captura de pantalla</translation>
    </message>
    <message>
        <source>the text holds a terminal&apos;s colour codes; save it without them</source>
        <translation>el texto contiene códigos de color de terminal; guárdelo sin ellos</translation>
    </message>
    <message>
        <source>this is a graph of nodes and links, which is not read</source>
        <translation>esto es un grafo de nodos y enlaces, que no se lee</translation>
    </message>
    <message>
        <source>the sides that are true or listed as open</source>
        <translation>los lados indicados o con true como abiertos</translation>
    </message>
    <message>
        <source>the sides that are true or listed as walls</source>
        <translation>los lados indicados o con true como paredes</translation>
    </message>
    <message>
        <source>its tiles have walls along their sides, which do not make a maze; those of flipped tiles are not read</source>
        <translation>sus casillas tienen paredes en los lados que no forman un laberinto; las de las casillas volteadas no se leen</translation>
    </message>
    <message>
        <source>this is GeoJSON, which is not read</source>
        <translation>esto es GeoJSON, que no se lee</translation>
    </message>
    <message>
        <source>this is a web page, which is not read; save the SVG picture in it as a file</source>
        <translation>esto es una página web, que no se lee; guarde como archivo la imagen SVG que contiene</translation>
    </message>
    <message>
        <source>the listed walls make no border, nor count tiles from 0 within a width and a height</source>
        <translation>las paredes de la lista no forman un borde ni cuentan casillas desde 0 dentro de un ancho y un alto</translation>
    </message>
    <message>
        <source>%1, and pictures such as PNG, JPEG and SVG</source>
        <translation>%1 e imágenes como PNG, JPEG y SVG</translation>
    </message>
    <message>
        <source>found %1 x %2 tiles, and took %3</source>
        <translation>se encontraron %1 x %2 casillas; lectura: %3</translation>
    </message>
    <message>
        <source>%1, in one colour only</source>
        <translation>%1, solo en un color</translation>
    </message>
    <message>
        <source>the corners must go clockwise from the top left, around a part of the picture that is large enough for a maze</source>
        <translation>las esquinas deben ir en sentido horario desde arriba a la izquierda, alrededor de una parte de la imagen lo bastante grande para un laberinto</translation>
    </message>
    <message>
        <source>dark colours as walls</source>
        <translation>los colores oscuros como paredes</translation>
    </message>
    <message>
        <source>light colours as walls</source>
        <translation>los colores claros como paredes</translation>
    </message>
    <message>
        <source>the picture is not a square maze, or not clearly one</source>
        <translation>la imagen no es un laberinto cuadrado, o no claramente</translation>
    </message>
    <message>
        <source>what stands around the rows was passed over</source>
        <translation>se pasó por alto lo que rodea las filas</translation>
    </message>
    <message>
        <source>there are %1 kinds of tile and none stands out as the wall</source>
        <translation>hay %1 tipos de casilla y ninguno destaca como pared</translation>
    </message>
    <message>
        <source>%1 could be a wall or a floor</source>
        <translation>%1 podría ser pared o suelo</translation>
    </message>
    <message>
        <source>where a letter hides a wall, it was taken as shut unless that cuts the maze in two</source>
        <translation>donde una letra oculta una pared, se tomó como cerrada salvo que eso parta el laberinto en dos</translation>
    </message>
    <message>
        <source>walls were taken from the hidden layer &quot;%1&quot;</source>
        <translation>se tomaron paredes de la capa oculta «%1»</translation>
    </message>
    <message>
        <source>%1, but for a figure</source>
        <translation>%1, salvo una figura</translation>
    </message>
    <message>
        <source>the map is past the limit of 200 tilesets and templates</source>
        <translation>el mapa supera el límite de 200 conjuntos de casillas y plantillas</translation>
    </message>
    <message>
        <source>it is past the limit of 16 MB</source>
        <translation>el archivo supera el límite de 16 MB</translation>
    </message>
    <message>
        <source>the coloured marks were taken as the ends, which may have to be swapped</source>
        <translation>las marcas de color se tomaron como inicio y meta; quizá haya que intercambiarlas</translation>
    </message>
    <message>
        <source>hidden layers were left out</source>
        <translation>se omitieron las capas ocultas</translation>
    </message>
</context>
<context>
    <name>mazewright::ThemeList</name>
    <message>
        <source>Themes</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
</context>
<context>
    <name>mazewright::TileFields</name>
    <message>
        <source>Wall </source>
        <translation>Pared </translation>
    </message>
    <message>
        <source>Floor </source>
        <translation>Suelo </translation>
    </message>
    <message>
        <source>Corridor </source>
        <translation>Pasillo </translation>
    </message>
    <message>
        <source>Keep the openings in the border</source>
        <translation>Conservar las aberturas del borde</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Tiles wide</source>
        <translation>Ancho en casillas</translation>
    </message>
    <message>
        <source>Blocks are written as the tiles that they are.</source>
        <translation>Los bloques se escriben casilla por casilla.</translation>
    </message>
    <message>
        <source>A closed border keeps rays and players inside</source>
        <translation>Un borde cerrado mantiene dentro los rayos y a los jugadores</translation>
    </message>
    <message>
        <source>With the start and the goals</source>
        <translation>Con el inicio y las metas</translation>
    </message>
</context>
<context>
    <name>mazewright::ToolBox</name>
    <message>
        <source>cost %1</source>
        <translation>coste %1</translation>
    </message>
    <message>
        <source>Click to put the cells down. H flips them, T turns them, and Esc cancels.</source>
        <translation>Haga clic para soltar las celdas. H las voltea, T las gira y Esc cancela.</translation>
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
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Samples</source>
        <translation>Eje&amp;mplos</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Principal</translation>
    </message>
</context>
</TS>
