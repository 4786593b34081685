import { post, upload } from './wire.js';

// While the dialog is open, the rest of the page takes neither focus nor keys.
const dialog = document.querySelector('dialog');
if (!document.cookie.includes('consent=')) dialog?.showModal();
dialog?.addEventListener('close', () => { document.cookie = `consent=${dialog.returnValue}; path=/`; });

document.querySelector('[type=file]')?.addEventListener('change', async ({ target }) => {
  const [file] = target.files;
  const words = target.previousElementSibling;
  target.value = '';
  words.textContent = 'Uploading…';
  const { url } = await (await post('/uploads/presigned_data', { filename: file.name })).json();
  target.nextElementSibling.value = (await upload(url, file)).key;
  words.textContent = file.name;
});
