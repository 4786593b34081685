import Alpine from "alpinejs";
import { Q, root, send } from "site-form";

// The custom select and the toggle that Alpine's tutorials build: no roles, and no native control.
const select = (name) => `<div x-data="{ open: false }" @click.outside="open = false" style="position:relative;margin:12px 0">
<span>${Q[name].label} *</span><br>
<button type="button" @click="open = !open"><span x-text="labelOf('${name}') ?? 'Please choose'"></span> ▾</button>
<ul x-show="open" x-transition style="position:absolute;z-index:1;background:white;border:1px solid;margin:0">
<template x-for="o in Q.${name}.options"><li style="cursor:pointer" x-text="o.label" @click="a.${name} = o.value; open = false"></li></template>
</ul></div>`;
const input = (name, type) => `<p><label>${Q[name].label} *<br><input type="${type}" x-model="a.${name}"></label></p>`;

root.innerHTML = `<form x-data="application" @submit.prevent="submit">
${input("name", "text")}${input("email", "email")}${select("sponsorship")}
<template x-if="a.sponsorship === 'yes'">${input("visa", "text")}</template>${select("team")}
<p><label>${Q.motive.label} *<br><textarea x-model="a.motive"></textarea></label>
<small x-text="(300 - a.motive.length) + ' characters left'"></small></p>
<div><span>${Q.resume.label} *</span><br><input type="file" x-ref="file" hidden @change="a.resume = $event.target.files[0]">
<button type="button" @click="$refs.file.click()">Choose a file</button> <span x-text="a.resume?.name"></span></div>
<p><label><input type="checkbox" x-model="a.consent"> ${Q.consent.label}</label></p>
<button :disabled="!a.consent">Submit application</button></form>`;

Alpine.data("application", () => ({
  Q,
  a: { motive: "", consent: false },
  labelOf(name) {
    return Q[name].options.find(({ value }) => value === this.a[name])?.label;
  },
  submit() {
    send({ ...this.a });
  },
}));
Alpine.start();
