import { createApp } from 'vue';
import { createRouter, createWebHistory } from 'vue-router';
import App from './App.vue';
import './base.css';

const router = createRouter({
  history: createWebHistory(),
  routes: [
    { path: '/', component: () => import('./views/HomeView.vue') },
    { path: '/trails', component: () => import('./views/TrailsView.vue') },
    { path: '/events', component: () => import('./views/EventsView.vue') },
    { path: '/join', component: () => import('./views/JoinView.vue') },
  ],
});

createApp(App).use(router).mount('#root');
