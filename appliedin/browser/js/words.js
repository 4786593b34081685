// The wording of questions, in English, German, French and Spanish.
const anyOf = (...parts) => new RegExp(parts.join('|'), 'iu');
const wholly = (...parts) => new RegExp(`^[^\\p{L}\\d]*(?:${parts.join('|')})[^\\p{L}\\d]*$`, 'iu');
const starting = (...parts) => new RegExp(`^[^\\p{L}\\d]*(?:${parts.join('|')})(?![\\p{L}])`, 'iu');

const STAR = '[*✱＊∗✳⁎]';
const REQUIRED = 'required(?: field)?|mandatory|erforderlich|pflichtfeld|pflichtangabe|obligatoire|requise?|' +
  'obligatori[oa]|requerid[oa]|necesario|verplicht|vereist|obrigatório|obbligatorio|obligatoriskt?';

const WORDS = {
  mark: new RegExp(`^(?:${STAR}|[(\\[]?\\s*${STAR}?\\s*(?:${REQUIRED})\\.?\\s*[)\\]]?|\\(${STAR}\\))$`, 'iu'),
  markAtEnd: new RegExp(`\\s*(?:(?<!${STAR})${STAR}|[(\\[](?:${REQUIRED}|${STAR})[)\\]])\\s*(:?)$`, 'iu'),
  markAtStart: new RegExp(`^${STAR}(?!${STAR})\\s*`, 'u'),
  optional: wholly('optional', 'freiwillig', 'facultati(?:f|ve)', 'optionnel(?:le)?', 'opcional'),
  legend: anyOf('(?:indicates|denotes) (?:a )?required', 'fields? marked', '^required fields?', 'sind pflichtfelder',
    'champs? (?:obligatoires|marqués)', 'campos (?:obligatorios|marcados)'),
  prompt: wholly(
    '(?:please )?(?:select|choose|pick)(?: (?:one(?: or more options)?|an? \\p{L}+|all that apply|options?|from (?:the )?list))?',
    '(?:please )?make a selection', 'no(?:ne|thing) selected', 'no selection', '(?:type to |start typing to )?search',
    'start typing', 'type (?:here|an? \\p{L}+|your \\p{L}+)', '(?:write|enter text) here', 'your answer', 'textbox',
    '(?:bitte )?(?:aus)?wählen(?: sie)?(?: aus)?', 'suchen?', '(?:veuillez )?(?:sélectionne[rz]|choisi(?:r|ssez))(?: une? \\p{L}+)?',
    'rechercher', '(?:por favor,? )?(?:seleccion(?:a|e|ar)|elig[ea]|elegir)(?: una? \\p{L}+)?', 'buscar', ''),
  yes: wholly('yes', 'ja', 'oui', 's[ií]'),
  no: wholly('no', 'nein', 'non'),
  statement: anyOf('\\b(?:agree|consent|accept|acknowledge|certify|confirm|have read|privacy|terms|newsletter)',
    'einverstanden|willige|stimme|datenschutz', "j['’]accepte|consens|confidentialité", 'acepto|consiento|privacidad'),
  trap: anyOf('leave (?:this|it)(?: field| input)? (?:blank|empty|unchanged)\\W*$', '^leave (?:blank|empty)\\W*$',
    'if you(?: a|.)re (?:a )?human', 'robots only', '^do not (?:fill|enter)', "^don.t fill", 'honey.?pot', 'feld (?:bitte )?leer lassen',
    'laisse[rz] ce champ vide', 'ne pas remplir', 'dej[ae] este campo (?:vacío|en blanco)'),
  upload: starting('attach(?: a)?(?: file)?$', '(?:upload|choose|select|add|browse)(?: an?| your)?(?: files?| more)?(?:$|\\s*(?:or|\\())',
    '(?:or )?drag', '(?:or )?drop', 'click (?:to|here)', 'or$', 'no file', 'total \\d+ files?', 'accepted file', 'replace$',
    'dropbox$', 'google drive$', 'enter manually$', 'datei(?:en)? (?:hochladen|auswählen|hinzufügen)', 'hochladen$', 'oder$',
    '(?:choisir|ajouter|joindre) un fichier', 'parcourir', 'glisse[rz]', 'ou$', '(?:subir|adjuntar|seleccionar)(?: un)?(?: archivo)?$', 'arrastr\\p{L}+'),
  attached: wholly('(?:(?:file|resume|cv) )?(?:successfully )?(?:uploaded|attached)(?: successfully)?', 'upload (?:complete|successful)', 'success', 'hochgeladen', 'téléchargé', 'subido'),
  parser: anyOf('auto.?fill(?!able)', 'pre.?fill', 'auto.?complete (?:your|the)', 'import (?:your |from )?(?:resume|cv|profile)', 'easy apply',
    'apply with (?:a |your )?(?:resume|cv)', 'automatisch aus(?:zu)?füllen', 'pré.?rempli', 'rempli\\p{L}* automati', 'autocompletar', 'autorrellen'),
  phone: anyOf('^(?:(?:your|mobile|cell|home|work|primary|contact) )*(?:(?:tele)?phone|mobile|cell)(?: (?:phone|number|no\\.?|#))*\\W*(?:\\(.*\\))?$',
    '^(?:telefon|handy|mobil)(?:nummer)?\\W*$', '^(?:numéro de )?(?:téléphone|portable)\\W*$', '^(?:número de )?(?:teléfono|móvil)\\W*$'),
  email: wholly('(?:your |personal |confirm (?:your )?)?e-?mail(?:[ -]?ad+ress?e?)?', 'adresse e-?mail', 'courriel', 'correo(?: electrónico)?'),
  dial: anyOf('(?:country|dial(?:ing)?|calling|phone).{0,12}(?:code|prefix)', 'select country', 'phone.{0,10}country', 'vorwahl',
    'indicatif', 'prefijo', '\\+\\d{1,3}\\b'),
  searched: anyOf('^(?:your |current |candidate )*(?:location|city|town|address|school|university|college|institution)\\b',
    'where (?:are you|do you)(?: currently)? (?:located|based|live)', '^(?:wohnort|standort|stadt|ville|ciudad|ubicación|localisation)'),
  day: wholly('day', 'dd', 'tag', 'tt', 'jour', 'jj', 'día'),
  month: wholly('month', 'mm', 'monat', 'mois', 'mes'),
  year: wholly('year', 'yyyy', 'jahr', 'jjjj', 'année', 'aaaa', 'año'),
  dateShape: /\b(?:(?:dd|tt|jj|mm)[./ -]+){1,2}(?:yyyy|jjjj|aaaa|yy)\b|\b(?:yyyy|jjjj|aaaa)[./-]mm(?:[./-](?:dd|tt|jj))?\b/i,
  education: anyOf('educat', 'academic (?:history|background)', '(?:aus)?bildung', 'studium', '\\bformations?\\b', 'études', 'educación', 'formación', 'estudios'),
  work: anyOf('experience', 'employment', 'work.?history', '^(?:job|position|employer|work) ?\\d', 'erfahrung', 'werdegang', 'expérience', 'experiencia'),
  school: starting('(?:name of )?(?:school|university|college|institution)', '(?:hoch)?schule', 'universit\\p{L}+', 'école', 'établissement', 'universidad', 'centro', 'institución'),
  employer: starting('(?:name of )?(?:company|employer|organi[sz]ation)', '(?:job )?title', 'position', 'unternehmen', 'firma', 'arbeitgeber', 'entreprise', 'employeur', 'empresa'),
  rowPart: starting('degree', 'discipline', 'field of study', 'major', 'gpa', 'grade', 'overall result', 'qualification', 'start', 'end', 'from', 'to',
    'dates?', 'graduat\\p{L}+', '(?:i )?current(?:ly)?(?: role| work| stud\\p{L}+| attend\\p{L}*| position| job|$)', 'i work here', 'still (?:a )?(?:student|studying|working)', '(?:office )?location', 'city', 'industry', 'role', 'description', 'summary', 'responsibilities',
    'abschluss', 'fach\\p{L}*', 'studien\\p{L}+', 'von', 'bis', 'beginn', 'ende', 'diplôme', 'poste', 'début', 'fin', 'título', 'puesto', 'cargo', 'desde', 'hasta', 'fecha'),
};
