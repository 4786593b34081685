import IMask from 'imask';
import intlTelInput from 'intl-tel-input/intlTelInputWithUtils';
import phoneStyles from 'intl-tel-input/build/css/intlTelInput.css';
import $ from 'jquery';
import select2 from 'select2';
import selectStyles from 'select2/dist/css/select2.css';

document.head.insertAdjacentHTML('beforeend', `<style>${phoneStyles}${selectStyles}</style>`);
select2(window, $);
$('select').select2({ width: '200px' });
const named = (name) => document.querySelector(`[name=${name}]`);
window.phones = [
  intlTelInput(named('mobile'), { initialCountry: 'gb' }),
  intlTelInput(named('office'), { initialCountry: 'gb', separateDialCode: true }),
];
IMask(named('home'), { mask: '(000) 000-0000', lazy: false });
IMask(named('pay'), { mask: Number, thousandsSeparator: ',', radix: '.' });
IMask(named('start'), { mask: '00/00/0000' });
